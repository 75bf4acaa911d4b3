package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** <a href="https://dom.spec.whatwg.org/#interface-htmlcollection">HTMLCollection</a>: a live list of elements. */
@Touches(Touch.PAGE)
public class HtmlCollection extends HostObject implements HostObject.Indexed, HostObject.Named {
    public static final HostClass<HtmlCollection> CLASS =
            HostClass.of("HTMLCollection", HtmlCollection.class, null, members -> members.with(NodeList::declareIndexed)
                    .query("namedItem", 1, (list, call) -> list.named(call.text(0)))
                    .arrayMethods());

    private final IntSupplier length;
    private final IntFunction<Node> item;
    private int lastFound;

    /** The children, or if {@code deep} the descendants, that pass a test of their own names and attributes. */
    public HtmlCollection(Node root, boolean deep, Predicate<Element> test) {
        LiveNodes live = new LiveNodes(root, deep, node -> node instanceof Element element && test.test(element));
        this.length = live::length;
        this.item = live::item;
    }

    /** For members that no such test can pick. The supplier is asked at every use. */
    public HtmlCollection(Supplier<? extends List<? extends Element>> members) {
        this(() -> members.get().size(), index -> members.get().get(index));
    }

    private HtmlCollection(IntSupplier length, IntFunction<Node> item) {
        this.length = length;
        this.item = item;
    }

    /** The members of several collections, one after another. */
    public static HtmlCollection joining(Supplier<List<HtmlCollection>> parts) {
        return new HtmlCollection(
                () -> parts.get().stream().mapToInt(HtmlCollection::length).sum(), index -> {
                    int rest = index;
                    for (HtmlCollection part : parts.get()) {
                        if (rest < part.length()) {
                            return part.item(rest);
                        }
                        rest -= part.length();
                    }
                    throw new IndexOutOfBoundsException(index);
                });
    }

    /** The same collection of descendants each time for one node and key. */
    public static HtmlCollection of(Node root, String key, Predicate<Element> test) {
        return (HtmlCollection) root.rareData().query(key, () -> new HtmlCollection(root, true, test));
    }

    public static HtmlCollection childrenOf(Node parent) {
        return parent.companion(
                "children", HtmlCollection.class, () -> new HtmlCollection(parent, false, element -> true));
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public final int length() {
        return length.getAsInt();
    }

    @Override
    public final Element item(int index) {
        return (Element) item.apply(index);
    }

    /** -1 if it is no member. It looks on from just before the last one found, so that asking for each in turn is linear. */
    public final int indexOf(Element element) {
        int count = length();
        int from = Math.max(0, Math.min(lastFound, count) - 1);
        for (int i = 0; i < count; i++) {
            if (item((from + i) % count) == element) {
                lastFound = (from + i) % count;
                return lastFound;
            }
        }
        return -1;
    }

    public final Stream<Element> elements() {
        return IntStream.range(0, length()).mapToObj(this::item);
    }

    @Override
    public final List<String> names() {
        return elements()
                .flatMap(element -> Stream.of(element.id(), element.isHtml() ? element.attribute("name", "") : ""))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** DEPARTURE: the standard hides the names of every collection, and Chromium only those of a plain one. */
    @Override
    public final boolean enumeratesNames() {
        return hostClass() != CLASS;
    }

    @Override
    public @Nullable Object named(String name) {
        return elements().filter(element -> element.isCalled(name)).findFirst().orElse(null);
    }
}
