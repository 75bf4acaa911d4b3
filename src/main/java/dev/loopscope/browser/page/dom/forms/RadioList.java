package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.collections.NodeList;
import dev.loopscope.js.HostClass;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** <a href="https://html.spec.whatwg.org/#radionodelist">RadioNodeList</a>: the controls of a form that share a name. */
public final class RadioList extends NodeList {
    public static final HostClass<RadioList> CLASS = HostClass.of(
            "RadioNodeList",
            RadioList.class,
            NodeList.CLASS,
            members -> members.property(
                    "value",
                    list -> list.radios()
                            .filter(InputElement::isChecked)
                            .findFirst()
                            .map(InputElement::value)
                            .orElse(""),
                    (list, value) -> list.radios()
                            .filter(radio -> radio.value().equals(value.toText()))
                            .findFirst()
                            .ifPresent(radio -> radio.choose(true))));

    RadioList(Supplier<List<Element>> controls) {
        super(controls);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    private Stream<InputElement> radios() {
        return IntStream.range(0, length())
                .mapToObj(this::item)
                .filter(node ->
                        node instanceof InputElement input && input.type().equals("radio"))
                .map(InputElement.class::cast);
    }
}
