package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.layout.Box;
import dev.loopscope.browser.page.rendering.PageView;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsError;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.idl.Dictionary;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The <a href="https://drafts.csswg.org/web-animations-1/#programming-interface">interfaces</a> that script has to animations. */
public final class AnimationMembers {
    static final HostClass<Animation> CLASS =
            HostClass.of("Animation", Animation.class, EventTarget.CLASS, members -> members.constructor(
                            0, AnimationMembers::construct)
                    .property(
                            "effect",
                            Animation::effect,
                            (animation, value) -> animation.setEffect(
                                    peerOrNull(value, KeyframeEffect.class, "effect", "Animation", "AnimationEffect")))
                    .property(
                            "timeline",
                            Animation::timeline,
                            (animation, value) -> animation.setTimeline(peerOrNull(
                                    value, DocumentTimeline.class, "timeline", "Animation", "AnimationTimeline")))
                    .property(
                            "startTime",
                            animation -> TimingOptions.orNull(animation.startTime()),
                            AnimationMembers::setStartTime)
                    .property(
                            "currentTime",
                            animation -> TimingOptions.orNull(animation.currentTime()),
                            AnimationMembers::setCurrentTime)
                    .property(
                            "playbackRate",
                            Animation::playbackRate,
                            (animation, value) -> animation.setPlaybackRate(finite(value, "playbackRate")))
                    .getter(
                            "playState",
                            animation -> Names.lower(flushed(animation).state().name()))
                    .getter("replaceState", animation -> animation.replaceState)
                    .getter("pending", animation -> flushed(animation).isPending())
                    .property("id", animation -> animation.id, (animation, value) -> animation.id = value.toText())
                    .with(EventTarget.handlers("finish", "cancel", "remove"))
                    .getter("finished", animation -> animation.finished.promise())
                    .getter("ready", animation -> animation.ready.promise())
                    .action("cancel", 0, (animation, call) -> animation.cancel())
                    .action("commitStyles", 0, AnimationMembers::commitStyles)
                    .action("finish", 0, (animation, call) -> animation.finish(call::failure))
                    .action("pause", 0, (animation, call) -> taken(animation).pause(call::failure))
                    .action("persist", 0, (animation, call) -> persist(animation))
                    .action("play", 0, (animation, call) -> taken(animation).play(true, call::failure))
                    .action("reverse", 0, (animation, call) -> taken(animation).reverse(call::failure))
                    .action(
                            "updatePlaybackRate",
                            1,
                            (animation, call) -> animation.updatePlaybackRate(call.finite(call.arg(0))))
                    .getter("overallProgress", AnimationMembers::overallProgress));

    private AnimationMembers() {}

    public static void declareOnWindow(Members<Window> members) {
        members.exposes(CLASS, CssAnimation.CLASS, CssTransition.CLASS, PlaybackEvent.CLASS)
                .exposes(ViewTransition.CLASS, ViewTransitionTypes.CLASS)
                .exposes(
                        KeyframeEffect.BASE_CLASS,
                        KeyframeEffect.CLASS,
                        DocumentTimeline.BASE_CLASS,
                        DocumentTimeline.CLASS);
    }

    public static void declareOnElement(Members<Element> members) {
        members.method("animate", 1, AnimationMembers::animate)
                .method(
                        "getAnimations",
                        0,
                        (element, call) -> relevantIn(
                                element, call.options(0).get("subtree").toBoolean()));
    }

    public static void declareOnDocument(Members<Document> members) {
        members.getter("timeline", document -> DocumentAnimations.of(document.scope())
                        .timelineOf(document))
                .with(AnimationMembers::declareOnRoot)
                .with(ViewTransition::declare);
    }

    public static <T extends Node> void declareOnRoot(Members<T> members) {
        members.method("getAnimations", 0, (root, call) -> relevantIn(root, true));
    }

    private static Animation construct(Call call) {
        DocumentAnimations page = DocumentAnimations.of(Window.of(call.realm()));
        KeyframeEffect effect = call.arg(0).isNullish() ? null : call.peer(0, KeyframeEffect.BASE_CLASS);
        DocumentTimeline timeline = call.arg(1).isUndefined()
                ? page.timeline()
                : call.arg(1).isNull() ? null : call.peer(1, DocumentTimeline.BASE_CLASS);
        Target target = effect == null ? null : effect.target();
        Animation animation = new Animation(
                target == null ? page : DocumentAnimations.of(target.element().scope()), timeline);
        animation.setEffect(effect);
        return animation;
    }

    private static Animation animate(Element element, Call call) {
        DocumentAnimations page = DocumentAnimations.of(element.scope());
        KeyframeEffect effect = KeyframeEffect.of(element, call, 0);
        Dictionary options = new Dictionary(
                call, call.arg(1).isObject() ? call.arg(1) : JsValue.UNDEFINED, "KeyframeAnimationOptions");
        String id = options.text("id", "");
        boolean hasTimeline = !options.value().get("timeline").isUndefined();
        Animation animation = new Animation(
                page,
                hasTimeline
                        ? options.peer("timeline", DocumentTimeline.class, "AnimationTimeline", true)
                        : page.timeline());
        animation.id = id;
        animation.setEffect(effect);
        // DEPARTURE: the standard plays it even with no timeline.
        if (animation.timeline() != null) {
            animation.play(true, call::failure);
        }
        return animation;
    }

    private static List<Animation> relevantIn(Node top, boolean subtree) {
        if (!top.isConnected() || !top.document().isPage()) {
            return List.of();
        }
        PageView.of(top.scope()).force("getAnimations", false);
        DocumentAnimations page = DocumentAnimations.ifAny(top.scope());
        return page == null ? List.of() : page.stacks.relevantIn(top, subtree);
    }

    /** Writes what its properties show, up to and including itself, into the inline style. */
    private static void commitStyles(Animation animation, Call call) {
        KeyframeEffect effect = animation.effect();
        Target aim = animation.target();
        if (effect == null || aim == null) {
            return;
        }
        Element target = aim.element();
        if (!aim.pseudo().isEmpty()) {
            throw DomException.of(
                    "NoModificationAllowedError", call.failure("Animation not associated with a styled element"));
        }
        if (target.isConnected()) {
            PageView.of(target.scope()).force("commitStyles", false);
        }
        if (!Box.isDisplayed(target)) {
            throw DomException.of("InvalidStateError", call.failure("Target element is not rendered."));
        }
        Map<String, String> values = animation.page.stacks.valuesUpTo(animation, animation.page.underlying(target));
        effect.properties().stream()
                .filter(values::containsKey)
                .forEach(property ->
                        target.changeStyle(inline -> inline.set(property, values.getOrDefault(property, ""), false)));
    }

    private static void persist(Animation animation) {
        animation.replaceState = "persisted";
        animation.page.changed(animation);
    }

    private static JsValue overallProgress(Animation animation) {
        double time = animation.effect() == null ? Double.NaN : animation.currentTime();
        double end = animation.timing().end();
        return TimingOptions.orNull(
                end == 0 && !Double.isNaN(time) ? (time < 0 ? 0 : 1) : Math.max(0, Math.min(1, time / end)));
    }

    private static void setStartTime(Animation animation, JsValue value) {
        taken(animation).setStartTime(value.isNullish() ? Double.NaN : finite(value, "startTime"));
    }

    private static void setCurrentTime(Animation animation, JsValue value) {
        if (!value.isNullish()) {
            animation.setCurrentTime(finite(value, "currentTime"));
        } else if (!Double.isNaN(animation.currentTime())) {
            throw cannotSet("currentTime", "Animation", "currentTime may not be changed from resolved to unresolved");
        }
    }

    private static Animation flushed(Animation animation) {
        animation.flushStyle();
        return animation;
    }

    private static Animation taken(Animation animation) {
        animation.controlledByScript();
        return animation;
    }

    private static double finite(JsValue value, String property) {
        double number = value.toNumber();
        if (!Double.isFinite(number)) {
            throw cannotSet(property, "Animation", "The provided double value is non-finite.");
        }
        return number;
    }

    static <T> @Nullable T peerOrNull(JsValue value, Class<T> type, String property, String owner, String expected) {
        T peer = value.peer(type);
        if (peer == null && !value.isNullish()) {
            throw cannotSet(property, owner, "Failed to convert value to '" + expected + "'.");
        }
        return peer;
    }

    private static RuntimeException cannotSet(String property, String owner, String reason) {
        return JsError.typeError("Failed to set the '" + property + "' property on '" + owner + "': " + reason);
    }
}
