package dev.loopscope.browser.page.dom;

import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.web.DomException;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The name of an element or attribute. {@code qualified} is the local name, led by the prefix if there is one. */
public record Name(@Nullable String namespace, @Nullable String prefix, String local, String qualified) {
    public static Name of(@Nullable String namespace, String local) {
        return new Name(namespace, null, local, local);
    }

    /** Splits a name such as {@code xlink:href}. */
    public static Name prefixed(@Nullable String namespace, String qualified) {
        int colon = qualified.indexOf(':');
        return new Name(
                namespace, colon < 0 ? null : qualified.substring(0, colon), qualified.substring(colon + 1), qualified);
    }

    public static @Nullable String namespaceOf(JsValue argument) {
        String namespace = argument.isNullish() ? "" : argument.toText();
        return namespace.isEmpty() ? null : namespace;
    }

    /** <a href="https://dom.spec.whatwg.org/#validate-and-extract">Validates</a> a call's namespace and qualified name. */
    public static Name from(Call call, Predicate<String> isLocalName) {
        Name name = prefixed(namespaceOf(call.arg(0)), call.text(1));
        if (!isLocalName.test(name.local) || (name.prefix != null && !Names.isAttributeName(name.prefix))) {
            throw DomException.of(
                    "InvalidCharacterError",
                    call.failure("The qualified name provided ('" + name.qualified + "') is not a valid name."));
        }
        boolean declaresNamespace = name.qualified.equals("xmlns") || "xmlns".equals(name.prefix);
        if (name.prefix != null && name.namespace == null && call.count() > 2) {
            throw DomException.of("NamespaceError", call.failure("'' is an invalid namespace for attributes."));
        }
        if ((name.prefix != null && name.namespace == null)
                || ("xml".equals(name.prefix) && !Names.XML.equals(name.namespace))
                || declaresNamespace != Names.XMLNS.equals(name.namespace)) {
            throw DomException.of(
                    "NamespaceError",
                    call.failure("The namespace URI provided ('" + Objects.toString(name.namespace, "")
                            + "') is not valid for the qualified name provided ('" + name.qualified + "')."));
        }
        return name;
    }

    boolean is(@Nullable String otherNamespace, String otherLocal) {
        return local.equals(otherLocal) && Objects.equals(namespace, otherNamespace);
    }
}
