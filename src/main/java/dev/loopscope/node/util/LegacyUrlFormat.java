package dev.loopscope.node.util;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.builtins.BuiltinModules;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.url.api.UrlObject;
import java.util.List;

/** {@code url.format}. */
final class LegacyUrlFormat {
    private LegacyUrlFormat() {}

    static String of(JsValue url, JsValue options) {
        if (url.isString()) {
            return ofParts(Realm.current().get(LegacyUrl.TYPE).construct().invoke("parse", url));
        } else if (!url.isObject() || url.isCallable()) {
            throw NodeErrors.invalidType("urlObject", "one of type object or string", url);
        } else if (url.peer(UrlObject.class) == null) {
            return ofParts(url);
        } else if (options.get("unicode").toBoolean()) {
            throw NodeErrors.unsupported("the unicode option of url.format");
        }
        JsValue copy = Realm.current().constructorOf(UrlObject.CLASS).construct(url);
        for (List<String> option : List.of(
                List.of("fragment", "hash"),
                List.of("search", "search"),
                List.of("auth", "username"),
                List.of("auth", "password"))) {
            if (!options.get(option.get(0)).isNullish()
                    && !options.get(option.get(0)).toBoolean()) {
                copy.set(option.get(1), "");
            }
        }
        return copy.get("href").toText();
    }

    static String ofParts(JsValue url) {
        String scheme = text(url, "protocol");
        String protocol = scheme.isEmpty() || scheme.endsWith(":") ? scheme : scheme + ":";
        String authority = authority(url);
        String pathname = text(url, "pathname").replace("#", "%23").replace("?", "%3F");
        boolean slashes =
                url.get("slashes").toBoolean() || (LegacyUrl.SLASHED.contains(protocol) && !authority.isEmpty());
        String search = text(url, "search");
        if (search.isEmpty() && url.get("query").isObject()) {
            search = BuiltinModules.get("querystring")
                    .invoke("stringify", url.get("query"))
                    .toText();
        }
        return protocol
                + (slashes || protocol.equals("file:") ? "//" : "")
                + authority
                + (slashes ? led("/", pathname) : pathname)
                + led("?", search.replace("#", "%23"))
                + led("#", text(url, "hash"));
    }

    private static String authority(JsValue url) {
        String name = text(url, "hostname");
        String host = text(url, "host");
        if (host.isEmpty() && !name.isEmpty()) {
            host = (name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name)
                    + led(":", text(url, "port"));
        }
        String auth = Api.builtin("encodeURIComponent")
                .call(JsValue.UNDEFINED, text(url, "auth"))
                .toText();
        return host.isEmpty() || auth.isEmpty() ? host : auth.replace("%3A", ":") + "@" + host;
    }

    private static String led(String mark, String part) {
        return part.isEmpty() || part.startsWith(mark) ? part : mark + part;
    }

    static String text(JsValue url, String part) {
        return url.get(part).toBoolean() ? url.get(part).toText() : "";
    }
}
