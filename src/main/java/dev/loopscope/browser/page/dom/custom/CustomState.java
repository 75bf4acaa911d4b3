package dev.loopscope.browser.page.dom.custom;

import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.browser.page.dom.forms.AutonomousElement;
import dev.loopscope.browser.page.dom.html.HtmlElement;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One custom element's definition, once it has one, and the callbacks that it is owed. */
public final class CustomState {
    final HtmlElement element;
    public final String name;
    private final Deque<Runnable> reactions = new ArrayDeque<>(2);
    private @Nullable Definition definition;

    /** True from the start of its upgrade, which is tried only once. */
    private boolean tried;

    /** True while an upgrade adds reactions to the queue that is already being worked through. */
    private boolean draining;

    /** True once its constructor has called {@code super()}. */
    boolean constructed;

    private @Nullable CustomStateSet states;

    private CustomState(HtmlElement element, String name) {
        this.element = element;
        this.name = name;
    }

    /** Marks the element as one that a definition of that name may upgrade. */
    public static CustomState attach(HtmlElement element, String name) {
        CustomState state = new CustomState(element, name);
        element.setCustom(state);
        return state;
    }

    public boolean isDefined() {
        return definition != null;
    }

    public boolean isConstructed() {
        return constructed;
    }

    /** Null until it has internals. */
    public @Nullable CustomStateSet states() {
        return states;
    }

    public CustomStateSet makeStates() {
        states = new CustomStateSet(element);
        return states;
    }

    /** Queues the callback of that name, if its class has one. */
    public void callBack(String key, @Nullable Object... arguments) {
        if (definition != null) {
            callBack(definition, key, arguments);
        }
    }

    public void upgradeIfDefined() {
        Definition found = tried ? null : CustomElements.lookUp(element.document(), name);
        if (found != null && found.localName().equals(element.localName())) {
            react(() -> upgrade(found));
        }
    }

    public void connectionChanged() {
        if (definition != null) {
            callBack(definition, element.isConnected() ? Definition.CONNECTED : Definition.DISCONNECTED);
        } else if (element.isConnected()) {
            upgradeIfDefined();
        }
    }

    /** A class that knows nothing of {@code moveBefore} hears of a removal and an insertion. */
    public void moved() {
        if (definition != null && definition.callbacks().containsKey(Definition.MOVED)) {
            callBack(definition, Definition.MOVED);
        } else if (definition != null) {
            callBack(definition, Definition.DISCONNECTED);
            callBack(definition, Definition.CONNECTED);
        }
    }

    public void adopted(Document old) {
        if (definition != null) {
            callBack(definition, Definition.ADOPTED, old, element.document());
        }
    }

    public void attributeChanged(Name attribute, @Nullable String old, @Nullable String value) {
        if (definition != null) {
            attributeChanged(definition, attribute, old, value);
        }
    }

    void settleOn(@Nullable Definition result) {
        tried = true;
        definition = result;
    }

    private void upgrade(Definition found) {
        if (tried) {
            return;
        }
        tried = true;
        if (element.shadowRoot() != null && found.disabled().contains("shadow")) {
            throw DomException.of(
                    "NotSupportedError",
                    "The element already has a ShadowRoot though it is disabled by disabledFeatures static field.");
        }
        Deque<Runnable> later = new ArrayDeque<>(reactions);
        reactions.clear();
        List<Runnable> owed = new ArrayList<>();
        element.attributes().forEach(attribute -> {
            String value = attribute.value();
            owed.add(() -> attributeChanged(found, attribute.name(), null, value));
        });
        boolean connected = element.isConnected();
        found.upgrading().push(this);
        try {
            if (found.constructor().construct().peer(Element.class) != element) {
                throw JsError.typeError(
                        "custom element constructors must call super() first and must not return a different object");
            }
        } finally {
            found.upgrading().pop();
        }
        definition = found;
        element.pseudoClassChanged();
        reactions.addAll(later);
        draining = true;
        owed.forEach(Runnable::run);
        if (connected) {
            callBack(found, Definition.CONNECTED);
        }
        if (element instanceof AutonomousElement own) {
            own.announceChanges();
        }
        draining = false;
    }

    private void attributeChanged(Definition of, Name attribute, @Nullable String old, @Nullable String value) {
        if (of.observed().contains(attribute.local())) {
            callBack(of, Definition.ATTRIBUTE_CHANGED, attribute.local(), old, value, attribute.namespace());
        }
    }

    private void callBack(Definition of, String key, @Nullable Object... arguments) {
        JsValue callback = of.callbacks().get(key);
        if (callback != null) {
            react(() -> callback.call(element, arguments));
        }
    }

    private void react(Runnable reaction) {
        reactions.add(reaction);
        if (!draining) {
            element.forest().afterChange(this::drain);
        }
    }

    private void drain() {
        for (Runnable reaction = reactions.poll(); reaction != null; reaction = reactions.poll()) {
            element.meter().chargeWork(Cost.LISTENER_CALL);
            element.scope().runCallback(reaction);
        }
    }
}
