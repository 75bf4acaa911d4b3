package dev.loopscope.js;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Declares an interface that script can use, such as {@code Event}, over a Java class.
 *
 * <pre>{@code
 * static final HostClass<Event> CLASS = HostClass.of("Event", Event.class, null, members -> members
 *         .constructor(1, call -> new Event(call.text(0)))
 *         .getter("type", event -> event.type)
 *         .action("preventDefault", 0, (event, call) -> event.cancel()));
 * }</pre>
 *
 * <p>The members are listed once for each engine, and built once for each realm, both on first use. Until then a
 * class costs nothing. The result is a real class: {@code instanceof}, {@code extends} and patching all work.
 */
public final class HostClass<T extends HostObject> {
    enum Kind {
        INTERFACE,
        NAMESPACE,
        GLOBAL
    }

    final Kind kind;
    final Class<T> peerType;
    final @Nullable HostClass<? super T> parent;
    private final String name;
    private final Consumer<Members<T>> declaration;

    private HostClass(
            Kind kind,
            String name,
            Class<T> peerType,
            @Nullable HostClass<? super T> parent,
            Consumer<Members<T>> declaration) {
        this.kind = kind;
        this.name = name;
        this.peerType = peerType;
        this.parent = parent;
        this.declaration = declaration;
    }

    public static <T extends HostObject> HostClass<T> of(
            String name, Class<T> peerType, @Nullable HostClass<? super T> parent, Consumer<Members<T>> declaration) {
        return new HostClass<>(Kind.INTERFACE, name, peerType, parent, declaration);
    }

    /** An object that a realm has one of, like {@code console}. Its members are its own and ignore {@code this}. */
    public static <T extends HostObject> HostClass<T> namespace(
            String name, Class<T> peerType, Consumer<Members<T>> declaration) {
        return new HostClass<>(Kind.NAMESPACE, name, peerType, null, declaration);
    }

    /** The class of a global object. Its members are the global's own properties. */
    public static <T extends HostObject> HostClass<T> global(
            String name, Class<T> peerType, @Nullable HostClass<? super T> parent, Consumer<Members<T>> declaration) {
        return new HostClass<>(Kind.GLOBAL, name, peerType, parent, declaration);
    }

    public String name() {
        return name;
    }

    /** What its members may touch, but for those that declare their own. */
    public Touch touch() {
        Touches declared = peerType.getAnnotation(Touches.class);
        return declared == null ? Touch.ANYTHING : declared.value();
    }

    Members<T> listMembers() {
        Members<T> members = new Members<>(this);
        declaration.accept(members);
        return members;
    }
}
