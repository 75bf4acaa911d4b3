package dev.loopscope.js;

import static dev.loopscope.simulation.Simulations.lines;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostClassTest {
    @Test
    void scriptCanExtendAHostClass() {
        assertThat(lines("""
                class Ping extends Event { #n = 1; get n() { return this.#n } }
                const ping = new Ping('ping', { bubbles: true });
                console.log(ping instanceof Ping, ping instanceof Event, ping.n, ping.bubbles, String(ping));
                console.log(Object.getPrototypeOf(CustomEvent) === Event, Event.name, Event.length);
                """)).containsExactly("true true 1 true [object Event]", "true Event 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Event.prototype.preventDefault.call({}) | Illegal invocation
        new Proxy(new Event('a'), {}).type | Illegal invocation
        new Event() | Failed to construct 'Event': 1 argument required, but only 0 present.
        new AbortSignal() | Failed to construct 'AbortSignal': Illegal constructor
        queueMicrotask(1) | Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.
        """)
    void misuseIsATypeErrorInChromiumsWords(String code, String message) {
        assertThat(lines("try { " + code + " } catch (e) { console.log(e.name, e.message) }"))
                .containsExactly("TypeError " + message);
    }

    @Test
    void globalsCanBeReplacedShadowedAndDeleted() {
        assertThat(lines("""
                const real = setTimeout;
                setTimeout = (f) => real(f, 1);
                function clearInterval() { return 'mine' }
                let reportError = 'lexical';
                delete globalThis.queueMicrotask;
                console.log(window.setTimeout === setTimeout, setTimeout !== real, clearInterval(), reportError, typeof queueMicrotask);
                """)).containsExactly("true true mine lexical undefined");
    }
}
