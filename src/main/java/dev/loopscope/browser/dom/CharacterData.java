package dev.loopscope.browser.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;

/** <a href="https://dom.spec.whatwg.org/#interface-characterdata">CharacterData</a>: what text and comments share. */
public abstract class CharacterData extends Node {
    public static final HostClass<CharacterData> CLASS =
            HostClass.of("CharacterData", CharacterData.class, Node.CLASS, members -> members.property(
                            "data", CharacterData::data, (node, value) -> node.setData(Reflect.nullAsEmpty(value)))
                    .getter("length", node -> node.data.length())
                    .query("substringData", 2, (node, call) -> node.data.substring(node.offset(call), node.end(call)))
                    .action(
                            "appendData",
                            1,
                            (node, call) -> node.splice(node.data.length(), node.data.length(), call.text(0)))
                    .action(
                            "insertData",
                            2,
                            (node, call) -> node.splice(node.offset(call), node.offset(call), call.text(1)))
                    .action("deleteData", 2, (node, call) -> node.splice(node.offset(call), node.end(call), ""))
                    .action(
                            "replaceData",
                            3,
                            (node, call) -> node.splice(node.offset(call), node.end(call), call.text(2)))
                    .with(ChildMembers::declare));

    private String data;

    CharacterData(Document document, String data) {
        super(document);
        this.data = data;
    }

    public final String data() {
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
        return data;
    }

    @Override
    public final void setTextContent(String text) {
        setData(text);
    }

    final int offset(Call call) {
        long offset = call.arg(0).toUint32();
        if (offset > data.length()) {
            throw DomException.of(
                    "IndexSizeError",
                    call.failure(
                            "The offset " + offset + " is greater than the node's length (" + data.length() + ")."));
        }
        return (int) offset;
    }

    private int end(Call call) {
        return (int) Math.min(data.length(), offset(call) + call.arg(1).toUint32());
    }

    final void splice(int start, int end, String text) {
        forest().boundaries.spliced(this, start, end, text.length());
        store(data.substring(0, start) + text + data.substring(end));
    }
}
