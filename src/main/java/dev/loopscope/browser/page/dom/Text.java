package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.dom.ranges.Boundary;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Meter;
import dev.loopscope.web.DomException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** <a href="https://dom.spec.whatwg.org/#interface-text">Text</a>. */
@Touches(Touch.PAGE)
public class Text extends CharacterData {
    public static final HostClass<Text> CLASS =
            HostClass.of("Text", Text.class, CharacterData.CLASS, members -> members.constructor(
                            0, call -> new Text(Document.of(call), call.text(0, "")))
                    .method("splitText", 1, (text, call) -> text.split(call))
                    .getter("wholeText", Text::wholeText)
                    .getter("assignedSlot", Slots::openSlotOf));

    /** Uncharged characters beyond so many still use up the work budget, though they take no time. */
    private static final int FEW_UNCOUNTED = 256;

    private static final Kind KIND = new Kind(CLASS, 3, "#text", Text::new);

    public Text(Document document, String data) {
        super(document, data);
    }

    @Override
    Kind kind() {
        return KIND;
    }

    /** Charges for each character, but for the blank end and the separate accents that depend on how a file was saved. */
    public static void charge(Meter meter, Cost each, String text) {
        int counted = 0;
        for (int i = 0, end = text.stripTrailing().length(); i < end; i++) {
            char c = text.charAt(i);
            counted += c < 0x300 || Character.getType(c) != Character.NON_SPACING_MARK ? 1 : 0;
        }
        meter.charge(each, counted);
        int rest = text.length() - counted;
        if (rest > FEW_UNCOUNTED) {
            meter.free(() -> meter.charge(each, rest));
        }
    }

    /** Joins the runs of text below a node, and drops empty ones. */
    public static void normalize(Node root) {
        for (Text text : root.findAll(Text.class, Text::isPlain)) {
            if (text.data().isEmpty()) {
                Tree.detach(text);
            } else if (text.next instanceof Text) {
                text.joinFollowing();
            }
        }
    }

    private void joinFollowing() {
        List<Text> run = new ArrayList<>();
        for (Node node = next; node instanceof Text text && text.isPlain(); node = node.next) {
            run.add(text);
        }
        int length = data().length();
        if (!run.isEmpty()) {
            append(run.stream().map(Text::data).collect(Collectors.joining()));
        }
        for (Text joined : run) {
            forest().boundaries.joining(joined, this, length);
            length += joined.data().length();
            Tree.detach(joined);
        }
    }

    private boolean isPlain() {
        return !(this instanceof CdataSection);
    }

    private Text split(Call call) {
        long offset = call.arg(0).toUint32();
        if (offset > data().length()) {
            throw DomException.of(
                    "IndexSizeError", call.failure("The offset " + offset + " is larger than the Text node's length."));
        }
        return splitAt((int) offset);
    }

    public Text splitAt(int offset) {
        Text rest = (Text) kind().maker().apply(document, data().substring(offset));
        List<Boundary> moving = parent == null ? List.of() : forest().boundaries.past(this, offset);
        int[] offsets = moving.stream()
                .mapToInt(point -> point.node() == this ? point.offset() - offset : -1)
                .toArray();
        splice(offset, data().length(), "");
        if (parent != null) {
            Tree.insert(parent, rest, next);
        }
        for (int i = 0; i < offsets.length; i++) {
            Boundary point = moving.get(i);
            if (offsets[i] < 0) {
                point.moveTo(point.node(), point.offset() + 1);
            } else {
                point.moveTo(rest, offsets[i]);
            }
        }
        return rest;
    }

    private String wholeText() {
        Node start = this;
        while (start.previous instanceof Text earlier) {
            start = earlier;
        }
        StringBuilder whole = new StringBuilder();
        for (Node node = start; node instanceof Text text; node = node.next) {
            meter().charge(Cost.CHARACTER, text.data().length() + 8L);
            whole.append(text.data());
        }
        return whole.toString();
    }
}
