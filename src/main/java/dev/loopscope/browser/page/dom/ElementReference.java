package dev.loopscope.browser.page.dom;

import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Realm;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An attribute that <a href="https://html.spec.whatwg.org/#attr-associated-element">names elements</a> by their ids. Script
 * may give the elements themselves instead, and those hold until the attribute is next changed.
 */
public final class ElementReference {
    private final Element owner;
    private final String attribute;
    private @Nullable List<Element> given;

    /** An array is the same object for as long as its members are the same. */
    private List<Element> lastListed = List.of();

    private @Nullable JsValue lastArray;

    private ElementReference(Element owner, String attribute) {
        this.owner = owner;
        this.attribute = attribute;
    }

    public static <T extends Element> Consumer<Members<T>> toOne(String property, String attribute) {
        return members ->
                members.property(property, owner -> target(owner, attribute), (owner, value) -> of(owner, attribute)
                        .set(value.isNullish() ? null : List.of(value)));
    }

    public static <T extends Element> Consumer<Members<T>> toMany(String property, String attribute) {
        return members ->
                members.property(property, owner -> of(owner, attribute).array(), (owner, value) -> of(owner, attribute)
                        .set(value.isNullish() ? null : value.toList()));
    }

    /** The one element that the attribute names. */
    public static @Nullable Element target(Element owner, String attribute) {
        String id = owner.attribute(attribute);
        List<Element> found = id == null ? List.of() : of(owner, attribute).resolve(List.of(id));
        return found.isEmpty() ? null : found.get(0);
    }

    static void attributeChanged(Element owner, String attribute) {
        if (owner.forest().referenceAttributes.contains(attribute)) {
            of(owner, attribute).given = null;
        }
    }

    private static ElementReference of(Element owner, String attribute) {
        return owner.companion(attribute, ElementReference.class, () -> new ElementReference(owner, attribute));
    }

    private void set(@Nullable List<JsValue> values) {
        List<Element> elements = values == null
                ? null
                : values.stream().map(ElementReference::element).toList();
        owner.forest().referenceAttributes.add(attribute);
        owner.setAttribute(attribute, values == null ? null : "");
        given = elements;
    }

    private static Element element(JsValue value) {
        Element element = value.peer(Element.class);
        if (element == null) {
            throw JsError.typeError(Realm.current().failure() + "Failed to convert value to 'Element'.");
        }
        return element;
    }

    private @Nullable JsValue array() {
        String ids = owner.attribute(attribute);
        if (ids == null) {
            return null;
        }
        List<Element> found = resolve(Names.words(ids));
        if (lastArray == null || !found.equals(lastListed)) {
            lastListed = found;
            lastArray = JsValue.of(found).freeze();
        }
        return lastArray;
    }

    private List<Element> resolve(List<String> ids) {
        return given != null
                ? given.stream().filter(this::isInSight).toList()
                : ids.stream()
                        .map(owner.root()::elementById)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** A reference may lead out of a shadow tree, but not into one. */
    private boolean isInSight(Element target) {
        Node wanted = target.root();
        Node root = owner.root();
        while (root != wanted && root instanceof ShadowRoot shadow) {
            root = shadow.host().root();
        }
        return root == wanted;
    }
}
