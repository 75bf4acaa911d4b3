package dev.loopscope.browser.page.animation;

import dev.loopscope.browser.page.css.cascade.Style;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.web.idl.Dictionary;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** <a href="https://drafts.csswg.org/web-animations-1/#keyframe-effects">What an animation changes</a>, on which element, and when. */
@Touches(Touch.PAGE)
final class KeyframeEffect extends HostObject {
    private static final String KEYFRAMES = "keyframes";

    static final HostClass<KeyframeEffect> BASE_CLASS =
            HostClass.of("AnimationEffect", KeyframeEffect.class, null, members -> members.method(
                            "getComputedTiming",
                            0,
                            (effect, call) -> TimingOptions.computed(
                                    effect.current().timing, effect.localTime(), effect.sample()))
                    .method("getTiming", 0, (effect, call) -> TimingOptions.specified(effect.current().timing))
                    .action("updateTiming", 0, KeyframeEffect::updateTiming));
    static final HostClass<KeyframeEffect> CLASS =
            HostClass.of("KeyframeEffect", KeyframeEffect.class, BASE_CLASS, members -> members.constructor(
                            1, KeyframeEffect::construct)
                    .property("target", effect -> effect.target, KeyframeEffect::setTarget)
                    .property(
                            "pseudoElement",
                            effect -> effect.pseudo.isEmpty() ? null : effect.pseudo,
                            KeyframeEffect::setPseudo)
                    .property("composite", effect -> effect.composite, KeyframeEffect::setComposite)
                    .method(
                            "getKeyframes",
                            0,
                            (effect, call) ->
                                    KeyframeArguments.write(effect.current().keyframesForScript()))
                    .action("setKeyframes", 1, (effect, call) -> {
                        effect.setKeyframes(KeyframeArguments.read(call, 0), Easing.LINEAR);
                        effect.setByScript.add(KEYFRAMES);
                    }));

    private static final List<String> COMPOSITES = List.of("replace", "add", "accumulate");

    /** The compositor can draw these without the page's thread. */
    private static final Set<String> COMPOSITED =
            Set.of("opacity", "transform", "translate", "rotate", "scale", "filter", "backdrop-filter");

    /** The members that a style sheet no longer has a say in. */
    private final Set<String> setByScript = new HashSet<>(0);

    private @Nullable Element target;
    private String pseudo;
    private Timing timing;
    private List<Keyframe> keyframes = List.of();
    private Set<String> properties = Set.of();
    private Easing opening = Easing.LINEAR;
    private String composite = "replace";
    private @Nullable Style tracksAreFor;
    private Map<String, Track> tracks = Map.of();

    @Nullable
    Animation animation;

    KeyframeEffect(@Nullable Element target, String pseudo, Timing timing) {
        this.target = target;
        this.pseudo = pseudo;
        this.timing = timing;
    }

    /** From the keyframes at that argument, and the options after them. */
    static KeyframeEffect of(@Nullable Element target, Call call, int index) {
        JsValue given = call.arg(index + 1);
        Timing timing = TimingOptions.read(call, given);
        Dictionary options =
                new Dictionary(call, given.isObject() ? given : JsValue.UNDEFINED, "KeyframeEffectOptions");
        String composite = options.choice("composite", "CompositeOperation", COMPOSITES, "replace");
        KeyframeEffect effect = new KeyframeEffect(
                target, Target.readPseudo(options.value().get("pseudoElement"), call::failure), timing);
        effect.composite = composite;
        effect.setKeyframes(KeyframeArguments.read(call, index), Easing.LINEAR);
        return effect;
    }

    private static KeyframeEffect construct(Call call) {
        if (call.count() > 1) {
            return of(call.arg(0).isNullish() ? null : call.peer(0, Element.CLASS), call, 1);
        }
        KeyframeEffect source = call.peer(0, CLASS);
        KeyframeEffect copy = new KeyframeEffect(source.target, source.pseudo, source.timing);
        copy.composite = source.composite;
        copy.setKeyframes(source.keyframes, source.opening);
        return copy;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    Timing timing() {
        return timing;
    }

    @Nullable
    Target target() {
        return target == null ? null : new Target(target, pseudo);
    }

    /** The longhands that it sets. */
    Set<String> properties() {
        return properties;
    }

    boolean isComposited() {
        return COMPOSITED.containsAll(properties);
    }

    Timing.Sample sample() {
        return timing.sample(localTime(), animation != null && animation.playbackRate() < 0);
    }

    /** Lays its values over those of the effects below it. */
    void apply(double progress, Underlying element, Map<String, String> values) {
        if (tracksAreFor != element.style()) {
            tracksAreFor = element.style();
            tracks = Track.allOf(keyframes, opening, element);
        }
        tracks.forEach((property, track) -> {
            String below = values.containsKey(property) ? values.get(property) : element.valueOf(property);
            values.put(property, track.valueAt(progress, below, composite, element.interpolation(property)));
        });
    }

    void setKeyframes(List<Keyframe> keyframes, Easing opening) {
        this.keyframes = keyframes;
        this.opening = opening;
        this.tracksAreFor = null;
        this.properties = new LinkedHashSet<>();
        keyframes.forEach(keyframe -> properties.addAll(Underlying.longhandsOf(keyframe.declarations())));
        changed();
    }

    /** Takes what a style sheet now says, but for what script has set. */
    void follow(Timing styled, List<Keyframe> styledKeyframes, Easing styledOpening) {
        Timing merged = new Timing(
                (setByScript.contains("delay") ? timing : styled).delay(),
                timing.endDelay(),
                (setByScript.contains("fill") ? timing : styled).fill(),
                timing.iterationStart(),
                (setByScript.contains("iterations") ? timing : styled).iterations(),
                (setByScript.contains("duration") ? timing : styled).givenDuration(),
                (setByScript.contains("direction") ? timing : styled).direction(),
                timing.easing());
        if (!merged.equals(timing)) {
            timing = merged;
            changed();
        }
        if (!setByScript.contains(KEYFRAMES) && !styledKeyframes.equals(keyframes)) {
            setKeyframes(styledKeyframes, styledOpening);
        }
    }

    private List<Keyframe> keyframesForScript() {
        return animation instanceof CssAnimation styled && !setByScript.contains(KEYFRAMES)
                ? styled.computed(keyframes, opening)
                : keyframes;
    }

    private double localTime() {
        return animation == null ? Double.NaN : animation.currentTime();
    }

    private KeyframeEffect current() {
        if (animation != null) {
            animation.flushStyle();
        }
        return this;
    }

    private void updateTiming(Call call) {
        Dictionary given = new Dictionary(call, call.arg(0), "OptionalEffectTiming");
        timing = TimingOptions.update(timing, given);
        TimingOptions.specified(timing).keySet().stream()
                .filter(name -> !given.value().get(name).isUndefined())
                .forEach(setByScript::add);
        changed();
    }

    private void setTarget(JsValue value) {
        target = AnimationMembers.peerOrNull(value, Element.class, "target", "KeyframeEffect", "Element");
        tracksAreFor = null;
        changed();
    }

    private void setPseudo(JsValue value) {
        pseudo = Target.readPseudo(
                value, reason -> "Failed to set the 'pseudoElement' property on 'KeyframeEffect': " + reason);
        changed();
    }

    private void setComposite(JsValue value) {
        String given = value.toText();
        composite = COMPOSITES.contains(given) ? given : composite;
        changed();
    }

    private void changed() {
        if (animation != null) {
            animation.effectChanged();
        }
    }
}
