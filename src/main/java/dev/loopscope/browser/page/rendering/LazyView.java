package dev.loopscope.browser.page.rendering;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.ChangeListener;
import dev.loopscope.browser.page.dom.CharacterData;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import org.jspecify.annotations.Nullable;

/** Passes a page's changes on to its {@link PageView}, which it makes only once there is something to see. */
public record LazyView(Window window) implements ChangeListener {
    @Override
    public void inserted(Node node) {
        if (PageView.ifAny(window) != null || !Unseen.is(node)) {
            PageView.of(window).inserted(node);
        }
    }

    @Override
    public void removed(Node node, Node oldParent) {
        PageView.of(window).removed(node, oldParent);
    }

    @Override
    public void attributeChanged(Element element, String name, @Nullable String oldValue) {
        PageView.of(window).attributeChanged(element, name, oldValue);
    }

    @Override
    public void textChanged(CharacterData node, String oldText) {
        PageView.of(window).textChanged(node, oldText);
    }

    @Override
    public void stateChanged(Element element) {
        PageView.of(window).stateChanged(element);
    }
}
