package dev.loopscope.browser.page.dom;

import org.jspecify.annotations.Nullable;

/** Hears of every change to a document's connected nodes, just after it is made. It must not run script. */
public interface ChangeListener {
    /** The node came with all its descendants, for which there is no call. */
    void inserted(Node node);

    /** The node left with all its descendants. */
    void removed(Node node, Node oldParent);

    /** Also called when an inline style changes, with the name "style" and perhaps no old value. */
    void attributeChanged(Element element, String name, @Nullable String oldValue);

    void textChanged(CharacterData node, String oldText);

    /** Something that is no attribute changed: a control's value, checkedness or selection, or a new shadow root. */
    void stateChanged(Element element);
}
