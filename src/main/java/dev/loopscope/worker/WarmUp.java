package dev.loopscope.worker;

import dev.loopscope.protocol.Frame;
import dev.loopscope.protocol.Json;
import dev.loopscope.protocol.RequestKind;
import dev.loopscope.scenario.Input;
import dev.loopscope.scenario.RuntimeKind;
import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.stream.Stream;

/** What a worker runs before it says that it is ready, so that no user waits for common classes to load. */
final class WarmUp {
    private static final String LANGUAGE = """
            class Queue { #items = []; add(item) { this.#items.push(item); return this; } get all() { return this.#items; } }
            const queue = new Queue().add({ id: 1, tags: new Set(['a']) }).add(new Map([[1, 2.5]]));
            async function load(name) { await null; return `${name}`.replace(/o+/g, '0').toUpperCase(); }
            Promise.all(['one', 'two'].map(load)).then(([first, ...rest]) => console.log(first, rest, queue.all));
            Promise.reject(new Error('no')).catch((error) => console.error(error.message)).finally(() => {});
            queueMicrotask(() => { for (let i = 0; i < 3; i++) console.log(JSON.stringify({ i }), Date.now()); });
            setTimeout(() => { console.log(performance.now().toFixed(1), Math.random() < 1); missing(); }, 5);
            """;

    private static final String MARKUP = """
            <style>
              :root { --accent: #36c }
              body > button:not(.off) { margin: 0 auto; padding: calc(1em + 2px); border: 1px solid var(--accent) }
              @media (min-width: 600px) { #go { font: 14px/1.5 sans-serif; background: rgb(0 0 0 / 10%); transition: opacity 0.2s } }
            </style>
            <button id=go style="display: flex">Go</button>
            """;

    private static final String PAGE = """
            document.querySelector('#go').addEventListener('click', (event) => {
              const end = performance.now() + 60;
              while (performance.now() < end);
              event.target.textContent = 'Done';
              requestAnimationFrame(() => console.log(getComputedStyle(go).color, go.offsetWidth));
            });
            """;

    private static final String NODE = """
            process.nextTick(() => console.log('tick'));
            setImmediate(() => console.log('immediate'));
            """;

    private WarmUp() {}

    static List<Frame> requests() {
        return Stream.of(
                        Scenario.builder().script(LANGUAGE),
                        Scenario.builder().html(MARKUP).script(PAGE).inputs(List.of(Input.click(100, "#go"))),
                        Scenario.builder().runtime(RuntimeKind.NODE).script(NODE),
                        Scenario.builder().script("export const value = await Promise.resolve(1);"))
                .map(scenario -> Frame.request(RequestKind.RUN, Json.MAPPER.writeValueAsBytes(scenario.build())))
                .toList();
    }
}
