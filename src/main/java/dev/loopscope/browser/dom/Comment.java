package dev.loopscope.browser.dom;

import dev.loopscope.js.HostClass;

/** <a href="https://dom.spec.whatwg.org/#interface-comment">Comment</a>. */
public final class Comment extends CharacterData {
    public static final HostClass<Comment> CLASS = HostClass.of(
            "Comment",
            Comment.class,
            CharacterData.CLASS,
            members -> members.constructor(0, call -> new Comment(Document.of(call), call.text(0, ""))));

    public Comment(Document document, String data) {
        super(document, data);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int nodeType() {
        return 8;
    }

    @Override
    public String nodeName() {
        return "#comment";
    }

    @Override
    protected Node copyFor(Document owner) {
        return new Comment(owner, data());
    }
}
