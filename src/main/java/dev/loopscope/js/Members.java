package dev.loopscope.js;

import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import dev.loopscope.js.meter.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The members of a {@link HostClass}. Results are converted as by {@link JsValue#of}, so null is JavaScript's null.
 *
 * <p>{@code required} is how many arguments a call must have. Getters and queries promise to change nothing, which is
 * what lets a shortcut skip a loop that uses them.
 */
public final class Members<T extends HostObject> {
    /** Its key is a string, or a symbol that all realms share. */
    sealed interface Member {
        Object key();
    }

    record Method(Object key, HostFunction function) implements Member {}

    record Property(
            Object key, HostFunction getter, @Nullable HostFunction setter) implements Member {}

    /** A plain property whose first value is made for each realm. */
    public record Value(Object key, Function<Realm, @Nullable Object> make, int attributes) implements Member {}

    /** A second key, not enumerable, for the function that an earlier member holds. */
    record Alias(Object key, String name) {}

    record Conditional(Predicate<Realm> test, Members<?> members) {}

    public interface Operation<T> {
        @Nullable
        Object call(T self, Call call);
    }

    final List<Member> instance = new ArrayList<>();
    final List<Member> statics = new ArrayList<>();
    final List<Alias> aliases = new ArrayList<>(0);
    final List<Property> unforgeable = new ArrayList<>(0);
    final List<Conditional> conditionals = new ArrayList<>(0);

    /** The values of a global that the real engine has as accessors, and whether an assignment replaces each. */
    final Map<String, Boolean> attributes = new HashMap<>(0);

    @Nullable
    HostFunction constructor;

    boolean extendsError;
    boolean sharesPrototype;
    private final HostClass<T> type;

    Members(HostClass<T> type) {
        this.type = type;
    }

    public List<Member> instance() {
        return instance;
    }

    /** Without one, {@code new} throws "Illegal constructor". */
    public Members<T> constructor(int required, Function<Call, ? extends T> create) {
        String failure = "Failed to construct '" + type.name() + "': ";
        constructor = declared(type.name(), failure, required, Effect.CHANGES, create::apply);
        return this;
    }

    public Members<T> method(Object key, int required, Operation<? super T> body) {
        return method(key, required, Effect.CHANGES, body);
    }

    /** A method that changes nothing. */
    public Members<T> query(Object key, int required, Operation<? super T> body) {
        return method(key, required, Effect.NONE, body);
    }

    /** A method that returns undefined. */
    public Members<T> action(Object key, int required, BiConsumer<? super T, Call> body) {
        return action(key, required, Effect.CHANGES, body);
    }

    public Members<T> action(Object key, int required, Effect effect, BiConsumer<? super T, Call> body) {
        return method(key, required, effect, (self, call) -> {
            body.accept(self, call);
            return JsValue.UNDEFINED;
        });
    }

    /** A method that returns a promise, and so rejects where another would throw. */
    public Members<T> promising(Object key, int required, Operation<? super T> body) {
        HostFunction throwing = function(key, required, Effect.CHANGES, call -> body.call(self(call), call));
        instance.add(new Method(JsValue.toRaw(key), throwing.rejecting()));
        return this;
    }

    public Members<T> method(Object key, int required, Effect effect, Operation<? super T> body) {
        instance.add(
                new Method(JsValue.toRaw(key), function(key, required, effect, call -> body.call(self(call), call))));
        return this;
    }

    public Members<T> getter(String name, Function<? super T, @Nullable Object> getter) {
        instance.add(new Property(Strings.fromJavaString(name), reader(name, getter), null));
        return this;
    }

    public Members<T> property(
            String name, Function<? super T, @Nullable Object> getter, BiConsumer<? super T, JsValue> setter) {
        String failure = "Failed to set the '" + name + "' property on '" + type.name() + "': ";
        HostFunction writer = declared("set " + name, failure, 1, Effect.CHANGES, call -> {
            setter.accept(self(call), call.arg(0));
            return JsValue.UNDEFINED;
        });
        instance.add(new Property(Strings.fromJavaString(name), reader(name, getter), writer));
        return this;
    }

    /** A getter of a global that an assignment hides for good, so that script can use its name for a variable. */
    public Members<T> replaceable(String name, Function<? super T, @Nullable Object> getter) {
        RealmLocal<List<JsValue>> assigned = new RealmLocal<>(realm -> new ArrayList<>(1));
        return property(
                name,
                self -> {
                    List<JsValue> own = Realm.current().peek(assigned);
                    return own == null ? getter.apply(self) : own.get(0);
                },
                (self, value) -> {
                    List<JsValue> own = Realm.current().get(assigned);
                    own.clear();
                    own.add(value);
                });
    }

    /** A writable property of the prototype, namespace or global, made once for each realm. */
    public Members<T> value(Object key, Function<Realm, @Nullable Object> make) {
        int attributes = key instanceof String ? JSAttributes.getDefault() : JSAttributes.getDefaultNotEnumerable();
        instance.add(new Value(JsValue.toRaw(key), make, attributes));
        return this;
    }

    /** Those values of a global are accessors in the real engine, with a setter. */
    public Members<T> replaceableValues(String... names) {
        Stream.of(names).forEach(name -> attributes.put(name, true));
        return this;
    }

    /** Those values of a global are accessors in the real engine, with no setter. */
    public Members<T> readOnlyValues(String... names) {
        Stream.of(names).forEach(name -> attributes.put(name, false));
        return this;
    }

    /** As {@link #value}, but not enumerable, as a namespace is. */
    public Members<T> hiddenValue(String name, Function<Realm, @Nullable Object> make) {
        instance.add(new Value(Strings.fromJavaString(name), make, JSAttributes.getDefaultNotEnumerable()));
        return this;
    }

    /** Keeps only the classes and namespaces so far, which a global has as its own even if it inherits the rest. */
    public Members<T> onlyHidden() {
        instance.removeIf(member -> !isHidden(member));
        return this;
    }

    /** Keeps what {@link #onlyHidden} drops, for a global's prototype. Each value becomes an accessor. */
    public Members<T> onlyInherited() {
        List<Member> listed = List.copyOf(instance);
        instance.clear();
        for (Member member : listed) {
            if (!(member instanceof Value value)) {
                instance.add(member);
            } else if (!isHidden(value)) {
                String name = value.key().toString();
                RealmLocal<JsValue> made =
                        new RealmLocal<>(realm -> JsValue.of(value.make().apply(realm)));
                if (attributes.getOrDefault(name, true)) {
                    replaceable(name, self -> Realm.current().get(made));
                } else {
                    getter(name, self -> Realm.current().get(made));
                }
                touching(Touch.NOTHING, name);
            }
        }
        return this;
    }

    /** Puts the constructors of those classes on this global or namespace, under their names. */
    public Members<T> exposes(HostClass<?>... classes) {
        for (HostClass<?> exposed : classes) {
            instance.add(new Value(
                    Strings.fromJavaString(exposed.name()),
                    realm -> realm.constructorOf(exposed),
                    JSAttributes.getDefaultNotEnumerable()));
        }
        return this;
    }

    /** A constant of both the constructor and the prototype. */
    public Members<T> constant(String name, int value) {
        Value constant = new Value(
                Strings.fromJavaString(name), realm -> value, JSAttributes.notConfigurableEnumerableNotWritable());
        instance.add(constant);
        statics.add(constant);
        return this;
    }

    public Members<T> staticMethod(String name, int required, HostFunction.Body body) {
        statics.add(new Method(Strings.fromJavaString(name), function(name, required, Effect.CHANGES, body)));
        return this;
    }

    public Members<T> staticValue(String name, Function<Realm, @Nullable Object> make) {
        statics.add(new Value(Strings.fromJavaString(name), make, JSAttributes.getDefault()));
        return this;
    }

    /** Gives a {@link HostObject.Indexed} class those methods of arrays, and their iterator. */
    public Members<T> arrayMethods(String... names) {
        for (String name : names) {
            value(name, realm -> new JsValue(realm.graal.getArrayPrototype()).get(name));
        }
        return value(JsValue.ITERATOR, realm -> new JsValue(realm.graal.getArrayProtoValuesIterator()));
    }

    /** Makes it only another constructor for its parent, as {@code Image} is for HTMLImageElement. */
    public Members<T> sharesPrototype() {
        sharesPrototype = true;
        return this;
    }

    /** Puts {@code Error.prototype} behind its prototype. */
    public Members<T> extendsError() {
        extendsError = true;
        return this;
    }

    /** Puts a method that is already declared under a symbol too, as {@code entries} is the default iterator. */
    public Members<T> alias(JsValue symbol, String name) {
        aliases.add(new Alias(symbol.raw, name));
        return this;
    }

    /** A getter that each instance has as its own, and that script cannot redefine. */
    public Members<T> unforgeable(String name, Function<? super T, @Nullable Object> getter) {
        unforgeable.add(new Property(Strings.fromJavaString(name), reader(name, getter), null));
        return this;
    }

    /** Makes a property that is already listed each instance's own, which script can neither redefine nor declare. */
    public Members<T> unforgeable(String name) {
        Member listed = instance.stream()
                .filter(member -> member.key().toString().equals(name))
                .findFirst()
                .orElseThrow();
        instance.remove(listed);
        unforgeable.add((Property) listed);
        return this;
    }

    /** Members that an interface has only in some realms, such as a page's. */
    public Members<T> where(Predicate<Realm> test, Consumer<Members<T>> more) {
        conditionals.add(new Conditional(test, new Members<>(type).with(more)));
        return this;
    }

    /** Makes a namespace show its name to {@code Object.prototype.toString}. */
    public Members<T> tagged() {
        instance.add(new Value(
                Symbol.SYMBOL_TO_STRING_TAG,
                realm -> type.name(),
                JSAttributes.configurableNotEnumerableNotWritable()));
        return this;
    }

    /** Puts those members in that order, and makes every other value so far not enumerable. */
    public Members<T> enumerating(List<String> names) {
        instance.replaceAll(member ->
                member instanceof Value value && !names.contains(value.key().toString())
                        ? new Value(value.key(), value.make(), value.attributes() | JSAttributes.NOT_ENUMERABLE)
                        : member);
        instance.sort(
                Comparator.comparingInt(member -> names.indexOf(member.key().toString())));
        return this;
    }

    /** Declares what those methods and properties, which are already listed, may touch. It wins over {@link Touches}. */
    public Members<T> touching(Touch touch, String... names) {
        for (String name : names) {
            int index = instance.size() - 1;
            while (index >= 0 && !instance.get(index).key().toString().equals(name)) {
                index--;
            }
            if (index < 0) {
                throw new IllegalArgumentException(type.name() + " has no member " + name);
            }
            instance.set(index, touching(instance.get(index), touch));
        }
        return this;
    }

    /** Adds members that are declared elsewhere, as a mixin's or another API's are. */
    public Members<T> with(Consumer<Members<T>> more) {
        more.accept(this);
        return this;
    }

    private HostFunction function(Object key, int required, Effect effect, HostFunction.Body body) {
        return declared(
                key.toString(), "Failed to execute '" + key + "' on '" + type.name() + "': ", required, effect, body);
    }

    private HostFunction reader(String name, Function<? super T, @Nullable Object> getter) {
        String failure = "Failed to read the '" + name + "' property from '" + type.name() + "': ";
        return declared("get " + name, failure, 0, Effect.NONE, call -> getter.apply(self(call)));
    }

    private HostFunction declared(String name, String failure, int required, Effect effect, HostFunction.Body body) {
        return new HostFunction(name, failure, required, effect, body).touching(type.touch());
    }

    private static boolean isHidden(Member member) {
        return member instanceof Value value && !JSAttributes.isEnumerable(value.attributes());
    }

    private static Member touching(Member member, Touch touch) {
        if (member instanceof Property property) {
            HostFunction setter = property.setter();
            return new Property(
                    property.key(), property.getter().touching(touch), setter == null ? null : setter.touching(touch));
        }
        return new Method(member.key(), ((Method) member).function().touching(touch));
    }

    private T self(Call call) {
        Bindings bindings = call.realm().bindings;
        RealmHost host = call.realm().host();
        HostObject peer;
        if (type.kind == HostClass.Kind.NAMESPACE) {
            peer = bindings.namespace(type);
        } else if (type.kind == HostClass.Kind.GLOBAL && !host.checksGlobalReceiver()) {
            peer = (HostObject) host;
        } else {
            peer = bindings.receiver(call.self().raw);
        }
        if (!type.peerType.isInstance(peer)) {
            throw host.invalidReceiver(type.name());
        }
        return type.peerType.cast(peer);
    }
}
