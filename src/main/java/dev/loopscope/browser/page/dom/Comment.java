package dev.loopscope.browser.page.dom;

import dev.loopscope.js.HostClass;

/** <a href="https://dom.spec.whatwg.org/#interface-comment">Comment</a>. */
public final class Comment extends CharacterData {
    public static final HostClass<Comment> CLASS = HostClass.of(
            "Comment",
            Comment.class,
            CharacterData.CLASS,
            members -> members.constructor(0, call -> new Comment(Document.of(call), call.text(0, ""))));

    private static final Kind KIND = new Kind(CLASS, 8, "#comment", Comment::new);

    public Comment(Document document, String data) {
        super(document, data);
    }

    @Override
    Kind kind() {
        return KIND;
    }
}
