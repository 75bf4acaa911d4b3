package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.dom.members.ChildMembers;
import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.function.BiFunction;

/** <a href="https://dom.spec.whatwg.org/#interface-characterdata">CharacterData</a>: what text and comments share. */
@Touches(Touch.PAGE)
public abstract class CharacterData extends Node {
    public static final HostClass<CharacterData> CLASS =
            HostClass.of("CharacterData", CharacterData.class, Node.CLASS, members -> members.property(
                            "data", CharacterData::data, (node, value) -> node.setData(Reflect.nullAsEmpty(value)))
                    .getter("length", node -> node.data.length())
                    .query(
                            "substringData",
                            2,
                            (node, call) -> node.substring(
                                    call, call.arg(0).toUint32(), call.arg(1).toUint32()))
                    .action("appendData", 1, (node, call) -> node.append(call.text(0)))
                    .action(
                            "insertData",
                            2,
                            (node, call) -> node.replace(call, call.arg(0).toUint32(), 0, call.text(1)))
                    .action(
                            "deleteData",
                            2,
                            (node, call) -> node.replace(
                                    call, call.arg(0).toUint32(), call.arg(1).toUint32(), ""))
                    .action(
                            "replaceData",
                            3,
                            (node, call) -> node.replace(
                                    call, call.arg(0).toUint32(), call.arg(1).toUint32(), call.text(2)))
                    .with(ChildMembers::declare));

    /** All that tells text, comments and the like apart. */
    record Kind(HostClass<?> type, int nodeType, String nodeName, BiFunction<Document, String, Node> maker) {}

    private String data;

    CharacterData(Document document, String data) {
        super(document);
        this.data = data;
    }

    abstract Kind kind();

    @Override
    public final HostClass<?> hostClass() {
        return kind().type;
    }

    @Override
    public final int nodeType() {
        return kind().nodeType;
    }

    @Override
    public final String nodeName() {
        return kind().nodeName;
    }

    @Override
    protected final Node copyFor(Document owner) {
        return kind().maker.apply(owner, data());
    }

    public String data() {
        return data;
    }

    public final void setData(String text) {
        forest().boundaries.spliced(this, 0, data.length(), text.length());
        store(text);
    }

    private void store(String text) {
        String old = data;
        meter().chargeWork(Cost.DOM_ATTRIBUTE);
        meter().charge(Cost.CHARACTER, text.length());
        data = text;
        forest().observers.textChanged(this, old);
        if (isConnected()) {
            document.tell(listener -> listener.textChanged(this, old));
        }
        if (parent != null) {
            parent.childrenChanged();
            forest().settle();
        }
    }

    @Override
    public final String textContent() {
        return data();
    }

    @Override
    public final void setTextContent(String text) {
        setData(text);
    }

    public final void append(String text) {
        splice(data.length(), data.length(), text);
    }

    private String substring(Call call, long offset, long count) {
        int end = end(call, offset, count);
        return data.substring((int) offset, end);
    }

    private void replace(Call call, long offset, long count, String text) {
        splice((int) offset, end(call, offset, count), text);
    }

    /** The arguments are converted first, since that can run script which changes the data. */
    private int end(Call call, long offset, long count) {
        if (offset > data.length()) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure(
                            "The offset " + offset + " is greater than the node's length (" + data.length() + ")."));
        }
        return (int) Math.min(data.length(), offset + count);
    }

    public final void splice(int start, int end, String text) {
        forest().boundaries.spliced(this, start, end, text.length());
        store(data.substring(0, start) + text + data.substring(end));
    }
}
