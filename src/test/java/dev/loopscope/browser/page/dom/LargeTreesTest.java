package dev.loopscope.browser.page.dom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.simulation.Simulations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each script runs on a work budget that a walk over the whole list at every turn would use up. */
class LargeTreesTest {
    private static final String FILLED = """
            const N = 4000, make = (tag) => document.createElement(tag), box = document.body.appendChild(make("div"));
            for (let i = 0; i < N; i++) box.appendChild(make("p")).className = "on";
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = "=>>", quoteCharacter = '"', textBlock = """
            while (box.childNodes.length) box.childNodes[0].remove(); console.log(box.childElementCount) =>> 0
            for (let i = N - 1; i >= 0; i -= 2) box.children[i].remove(); console.log(box.children.length) =>> 2000
            const on = document.getElementsByClassName('on'); let n = 0; for (; on.length; n++) on[0].className = ''; console.log(n) =>> 4000
            const ps = box.getElementsByTagName('p'); for (let i = 0; i < N; i++) box.append(ps[i].cloneNode()); console.log(ps.length) =>> 8000
            console.log(box.querySelectorAll('p:nth-last-child(4n), b ~ p').length) =>> 1000
            box.innerHTML = Array.from({ length: 2000 }, (_, i) => `<input type=radio name=r${i >> 1} checked>`).join(''); console.log(box.querySelectorAll(':checked').length) =>> 1000
            box.innerHTML = Array.from({ length: 2000 }, (_, i) => `<form id=f${i}></form><input type=radio name=r form=f${i} checked>`).join(''); console.log(box.querySelectorAll(':checked').length) =>> 2000
            box.innerHTML = '<input type=radio name=r required>' + '<input type=radio name=r>'.repeat(N); console.log(box.querySelectorAll(':invalid').length) =>> 4001
            const form = make('form'); for (let i = 0; i < N; i++) Object.assign(form.appendChild(make('input')), { type: 'radio', name: 'r' + (i >> 2), checked: true }); console.log(form.querySelectorAll(':checked').length) =>> 1000
            document.write('<ul>'); for (let i = 0; i < N; i++) document.write('<li>' + i); console.log(document.querySelector('ul').children.length) =>> 4000
            const s = make('select'); for (let i = 0; i < N; i++) s.appendChild(new Option(i)).selected = i == 7; console.log(s.value) =>> 7
            for (const p of [...box.children]) { document.createNodeIterator(p).nextNode(); p.remove(); } console.log(box.firstChild) =>> null
            const table = make('table'); for (let i = 0; i < N; i++) table.insertRow(); console.log(table.rows.length) =>> 4000
            const table = make('table'); let sum = 0; for (let i = 0; i < N; i++) sum += table.insertRow().rowIndex; console.log(sum) =>> 7998000
            const form = make('form'); for (let i = 0; i < N; i++) form.appendChild(make('input')); console.log(form.length) =>> 4000
            const r = new Range(); r.selectNodeContents(box); for (let i = 0; i < N; i++) box.append(make('i')); console.log(r.endOffset) =>> 4000
            for (let i = 0; i < N; i++) box.prepend(new Range().createContextualFragment('x')); console.log(box.childNodes.length) =>> 8000
            let e = box; for (let i = 0; i < N; i++) e = e.appendChild(make('i')); console.log(box.querySelectorAll('b i').length) =>> 0
            """)
    void loopsStayLinear(String script, String printed) {
        Scenario scenario = Scenario.builder()
                .script(FILLED + script)
                .limits(new Limits(2_000_000, 1000, 10, 10))
                .build();
        assertThat(Simulations.lines(Simulations.run(scenario))).containsExactly(printed);
    }

    @Test
    void aDeepTreeCanBeCopiedComparedAndWritten() {
        assertThat(Simulations.lines("""
                let root = new Text("x");
                for (let i = 0; i < 30000; i++) { const parent = document.createElement("b"); parent.append(root); root = parent; }
                console.log(root.cloneNode(true).isEqualNode(root), root.outerHTML.length, root.textContent);
                """)).containsExactly("true 210001 x");
    }

    @Test
    void aSelectorNestedTooDeeplyIsASyntaxError() {
        assertThat(
                        Simulations.lines(
                                "try { document.querySelector(':not('.repeat(100000) + 'a'); } catch (e) { console.log(e.name); }"))
                .containsExactly("SyntaxError");
    }
}
