package dev.loopscope.browser.dom;

import dev.loopscope.js.HostClass;

/** <a href="https://dom.spec.whatwg.org/#interface-processinginstruction">ProcessingInstruction</a>. */
public final class ProcessingInstruction extends CharacterData {
    static final HostClass<ProcessingInstruction> CLASS = HostClass.of(
            "ProcessingInstruction",
            ProcessingInstruction.class,
            CharacterData.CLASS,
            members -> members.getter("target", Node::nodeName));

    private final String target;

    public ProcessingInstruction(Document document, String target, String data) {
        super(document, data);
        this.target = target;
    }

    @Override
    Kind kind() {
        return new Kind(CLASS, 7, target, (owner, data) -> new ProcessingInstruction(owner, target, data));
    }
}
