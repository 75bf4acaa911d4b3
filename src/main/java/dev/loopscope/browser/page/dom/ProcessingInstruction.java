package dev.loopscope.browser.page.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.web.DomException;

/** <a href="https://dom.spec.whatwg.org/#interface-processinginstruction">ProcessingInstruction</a>. */
public final class ProcessingInstruction extends CharacterData {
    public static final HostClass<ProcessingInstruction> CLASS = HostClass.of(
            "ProcessingInstruction",
            ProcessingInstruction.class,
            CharacterData.CLASS,
            members -> members.getter("target", Node::nodeName));

    private final String target;

    public ProcessingInstruction(Document document, String target, String data) {
        super(document, data);
        this.target = target;
    }

    public static ProcessingInstruction create(Document document, Call call) {
        String target = call.text(0);
        String data = call.text(1);
        if (!Names.isElementName(target) || data.contains("?>")) {
            throw DomException.of(
                    "InvalidCharacterError",
                    call.failure(
                            Names.isElementName(target)
                                    ? "The data provided ('" + data + "') contains '?>'."
                                    : "The target provided ('" + target + "') is not a valid name."));
        }
        return new ProcessingInstruction(document, target, data);
    }

    @Override
    Kind kind() {
        return new Kind(CLASS, 7, target, (owner, data) -> new ProcessingInstruction(owner, target, data));
    }
}
