package dev.loopscope.js;

import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSErrorType;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.builtins.JSProxy;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds one realm's host classes, functions and wrappers, each on first use. */
final class Bindings {
    private record Built(JSFunctionObject constructor, JSObject prototype, Map<Object, Accessor> unforgeable) {}

    private final Realm realm;
    private final IdentityHashMap<HostClass<?>, Built> built = new IdentityHashMap<>(8);
    private final IdentityHashMap<HostClass<?>, HostObject> namespaces = new IdentityHashMap<>(4);

    @Nullable
    Object[] globalSlots = {};

    Bindings(Realm realm) {
        this.realm = realm;
    }

    void installGlobal(HostObject global) {
        JSObject object = (JSObject) realm.graal.getGlobalObject();
        HostClass<?> type = global.hostClass();
        GlobalProperties properties = Objects.requireNonNull(realm.engine.blueprint(type).globalProperties);
        global.wrapper = object;
        globalSlots = new Object[properties.size()];
        JSObjectUtil.defineDataProperty(
                object,
                Symbol.SYMBOL_TO_STRING_TAG,
                Strings.fromJavaString(type.name()),
                JSAttributes.configurableNotEnumerableNotWritable());
        JSObject.setPrototype(object, build(type).prototype());
        properties.addTo(object);
        for (Members.Property own : realm.engine.blueprint(type).members.unforgeable) {
            JSObjectUtil.putBuiltinAccessorProperty(
                    object, own.key(), accessorOf(own), JSAttributes.fromConfigurableEnumerable(false, true));
        }
    }

    JSFunctionObject constructorOf(HostClass<?> type) {
        return build(type).constructor();
    }

    /** A bare call such as {@code addEventListener(...)} is a call on the global. */
    @Nullable
    HostObject receiver(Object self) {
        return self == Undefined.instance || self == Null.instance ? (HostObject) realm.host() : Wrapper.peerOf(self);
    }

    @Nullable
    HostObject namespace(HostClass<?> type) {
        return namespaces.get(type);
    }

    JSObject wrap(HostObject peer, @Nullable JSObject prototype) {
        if (peer instanceof HostObject.Restricted restricted) {
            JSObject object = GlobalObjects.wrap(realm, restricted);
            peer.wrapper = object;
            return object;
        }
        HostClass<?> type = peer.hostClass();
        JSContext context = realm.engine.context;
        if (type.kind == HostClass.Kind.NAMESPACE) {
            JSObject object = new Wrapper(context, realm.graal.getObjectPrototype(), peer);
            peer.wrapper = object;
            namespaces.put(type, peer);
            define(object, realm.engine.blueprint(type).members.instance);
            return object;
        }
        Built made = build(type);
        JSObject object = new Wrapper(context, prototype != null ? prototype : made.prototype(), peer);
        for (Map.Entry<Object, Accessor> own : made.unforgeable().entrySet()) {
            JSObjectUtil.putBuiltinAccessorProperty(
                    object, own.getKey(), own.getValue(), JSAttributes.fromConfigurableEnumerable(false, true));
        }
        if (peer instanceof Thrown.ErrorLike error && error.hasStack()) {
            new JsValue(object)
                    .defineHidden("stack", Thrown.summary(error.name(), error.message()) + Stacks.here(realm));
        }
        if (peer instanceof HostObject.Indexed || peer instanceof HostObject.Named) {
            object = JSProxy.create(context, realm.graal, object, (JSDynamicObject) realm.get(ExoticTraps.HANDLER).raw);
        }
        peer.wrapper = object;
        return object;
    }

    Object valueOf(Members.Member member) {
        return member instanceof Members.Method method
                ? function(method.function())
                : JsValue.toRaw(((Members.Value) member).make().apply(realm));
    }

    private Built build(HostClass<?> type) {
        Built done = built.get(type);
        if (done != null) {
            return done;
        }
        Blueprint blueprint = realm.engine.blueprint(type);
        Built parent = type.parent == null ? null : build(type.parent);
        JSDynamicObject root = blueprint.members.extendsError
                ? realm.graal.getErrorPrototype(JSErrorType.Error)
                : realm.graal.getObjectPrototype();
        JSObject prototype = JSOrdinary.createInit(realm.graal, parent == null ? root : parent.prototype());
        JSFunctionObject constructor = parent == null
                ? JSFunction.create(realm.graal, blueprint.constructor)
                : JSFunction.createWithPrototype(
                        realm.engine.context.getFunctionFactory(blueprint.constructor),
                        realm.graal,
                        blueprint.constructor,
                        JSFrameUtil.NULL_MATERIALIZED_FRAME,
                        parent.constructor());
        if (parent != null && blueprint.members.sharesPrototype) {
            JSObjectUtil.putConstructorPrototypeProperty(constructor, parent.prototype());
            done = new Built(constructor, parent.prototype(), parent.unforgeable());
            built.put(type, done);
            return done;
        }
        done = new Built(constructor, prototype, new LinkedHashMap<>(parent == null ? Map.of() : parent.unforgeable()));
        built.put(type, done);
        JSObjectUtil.putConstructorProperty(prototype, constructor);
        JSObjectUtil.putConstructorPrototypeProperty(constructor, prototype);
        JSObjectUtil.putToStringTag(prototype, blueprint.constructor.getName());
        if (type.kind == HostClass.Kind.INTERFACE) {
            furnish(done, blueprint.members);
        } else if (type.kind == HostClass.Kind.GLOBAL) {
            furnishConditionals(done, blueprint.members);
        }
        define(constructor, blueprint.members.statics);
        return done;
    }

    private void furnish(Built type, Members<?> members) {
        define(type.prototype(), members.instance);
        JsValue prototype = new JsValue(type.prototype());
        members.aliases.forEach(alias -> prototype.defineHidden(new JsValue(alias.key()), prototype.get(alias.name())));
        members.unforgeable.forEach(own -> type.unforgeable().put(own.key(), accessorOf(own)));
        furnishConditionals(type, members);
    }

    private Accessor accessorOf(Members.Property property) {
        HostFunction setter = property.setter();
        return new Accessor(function(property.getter()), setter == null ? Undefined.instance : function(setter));
    }

    private void furnishConditionals(Built type, Members<?> members) {
        for (Members.Conditional conditional : members.conditionals) {
            if (conditional.test().test(realm)) {
                furnish(type, conditional.members());
                define(type.constructor(), conditional.members().statics);
            }
        }
    }

    private void define(JSObject object, List<Members.Member> members) {
        for (Members.Member member : members) {
            if (member instanceof Members.Property property) {
                JSDynamicObject setter = property.setter() == null ? Undefined.instance : function(property.setter());
                JSObjectUtil.putBuiltinAccessorProperty(
                        object,
                        member.key(),
                        function(property.getter()),
                        setter,
                        JSAttributes.fromConfigurableEnumerable(true, true));
            } else {
                int attributes = member instanceof Members.Value value ? value.attributes() : JSAttributes.getDefault();
                JSObjectUtil.putDataProperty(object, member.key(), valueOf(member), attributes);
            }
        }
    }

    JSFunctionObject function(HostFunction function) {
        return JSFunction.create(realm.graal, realm.engine.functionData(function));
    }
}
