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
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int nodeType() {
        return 7;
    }

    @Override
    public String nodeName() {
        return target;
    }

    @Override
    protected Node copyFor(Document owner) {
        return new ProcessingInstruction(owner, target, data());
    }
}
