package dev.loopscope.explore;

import dev.loopscope.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Writes small pages whose callbacks race, few enough that every schedule can be tried. */
final class Races {
    /** In each, {@code @} is a callback's body and {@code #} is a number that no other has. */
    private static final List<String> WAITS = List.of(
            "setTimeout(() => { @ })",
            "setTimeout(() => { @ }, 2)",
            "setTimeout(() => { @ }, 9)",
            "setTimeout(() => { @ }, 200)",
            "requestAnimationFrame(() => { @ })",
            "requestAnimationFrame((time) => { console.log(time > 10); @ })",
            "requestIdleCallback(() => { @ })",
            "queueMicrotask(() => { @ })",
            "scheduler.postTask(() => { @ })",
            "scheduler.yield().then(() => { @ })",
            "{ const { port1, port2 } = new MessageChannel(); port1.onmessage = () => { @ }; port2.postMessage(#) }",
            "addEventListener('message', () => { @ }, { once: true }); postMessage(#)",
            "addEventListener('load', () => { @ })",
            "document.addEventListener('DOMContentLoaded', () => { @ })",
            "fetch('/data').then(() => { @ })",
            "{ const worker = new Worker('worker.js'); worker.onmessage = () => { worker.terminate(); @ } }",
            "addEventListener('click', () => { @ })",
            "body.ontransitionend = () => { @ }; setTimeout(() => { body.style.cssText = 'transition: opacity 5ms; opacity: 0' }, 100); setTimeout(() => console.log(#), 130)",
            "{ const worker = new Worker('worker.js'); worker.onmessage = () => { @ }; worker.postMessage(cell) }");

    private static final List<String> ACTS = List.of(
            "console.log(#)",
            "console.log(#)",
            "state = #",
            "console.log(state)",
            "if (state) throw new Error('#')",
            "if (!state) Promise.reject(#)",
            "document.body.append('#')",
            "document.body.className = 'c#'",
            "document.querySelector('p').textContent = #",
            "console.log(document.body.innerText)",
            "console.log(document.body.offsetHeight)",
            "console.log(body)",
            "console.log(document.readyState)",
            "console.log(performance.getEntriesByType('paint').length)",
            "document.body.setAttribute('onload', 'console.log(#)')",
            "console.log(Math.random() < 0.5)",
            "console.log(cell[0]++)",
            "if (state) for (;;);");

    private static final List<String> WORKERS = List.of(
            "postMessage(0)",
            "postMessage(0); setTimeout(() => console.log('still here'), 2)",
            "onmessage = ({ data }) => { data[0] = 7; postMessage(0) }",
            "console.log(Math.random() < 0.5); postMessage(0)",
            "setTimeout(() => console.log('timer')); scheduler.postTask(() => { console.log('task'); postMessage(0) })");

    /** What else the scenario has. Most have nothing. */
    private static final List<String> FIELDS = List.of(
            "",
            "",
            "",
            "",
            "'untilMs': 12,",
            "'inputs': [{'atMs': 8, 'type': 'click', 'target': 'body'}],",
            "'inputs': [{'atMs': 8, 'type': 'hide'}],",
            "'inputs': [{'atMs': 8, 'type': 'close'}],",
            "'anyResponseOrder': true,");

    private final SplittableRandom random;
    private int waitsLeft;
    private int lastNumber;

    private Races(long seed) {
        random = new SplittableRandom(seed);
        waitsLeft = random.nextInt(4) == 0 ? 3 : 2;
    }

    static Scenario scenario(long seed) {
        return new Races(seed).write();
    }

    private Scenario write() {
        StringBuilder script = new StringBuilder(
                "var state = 0, body = document.body, cell = new Int32Array(new SharedArrayBuffer(4));\n");
        while (waitsLeft > 0) {
            script.append(waiting()).append(";\n");
        }
        String page = pick(List.of("", "<p>text</p>", "<script>@</script><p>text</p>"));
        String fields = "{" + pick(FIELDS) + "'script': '', 'network': {'/data': {'delayMs': 1}}}";
        return Scenario.fromJson(fields.replace('\'', '"')).toBuilder()
                .script(page.contains("@") ? "" : script.toString())
                .html(page.isEmpty() ? null : page.replace("@", script))
                .files(Map.of("worker.js", pick(WORKERS)))
                .build();
    }

    private String waiting() {
        waitsLeft--;
        String wait = numbered(pick(WAITS));
        String body = numbered(pick(ACTS));
        if (random.nextBoolean()) {
            body += "; " + numbered(pick(ACTS));
        }
        return wait.replace("@", waitsLeft > 0 && random.nextInt(3) == 0 ? waiting() + "; " + body : body);
    }

    private String numbered(String code) {
        return code.replace("#", Integer.toString(++lastNumber));
    }

    private String pick(List<String> from) {
        return from.get(random.nextInt(from.size()));
    }
}
