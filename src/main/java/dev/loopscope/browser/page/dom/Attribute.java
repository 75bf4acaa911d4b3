package dev.loopscope.browser.page.dom;

import org.jspecify.annotations.Nullable;

/** One attribute of an element. It gets an {@link Attr} node only if script asks for one. */
public final class Attribute {
    final Name name;
    String value;

    @Nullable
    Attr node;

    public Attribute(Name name, String value) {
        this.name = name;
        this.value = value;
    }

    public Name name() {
        return name;
    }

    public String value() {
        return value;
    }
}
