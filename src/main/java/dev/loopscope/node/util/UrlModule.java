package dev.loopscope.node.util;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.OrdinaryObjects;
import dev.loopscope.js.Realm;
import dev.loopscope.node.OsProcess;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.node.support.NodeErrors;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.api.SearchParams;
import dev.loopscope.web.url.api.UrlObject;
import java.util.List;
import java.util.Locale;

/** The {@code url} module. */
public final class UrlModule {
    private UrlModule() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        return Api.object()
                .value("URL", realm.constructorOf(UrlObject.CLASS))
                .value("URLSearchParams", realm.constructorOf(SearchParams.CLASS))
                .value("Url", realm.get(LegacyUrl.TYPE))
                .function("parse", LegacyUrl::parse)
                .function("format", call -> LegacyUrlFormat.of(call.arg(0), call.arg(1)))
                .function("urlToHttpOptions", call -> toHttpOptions(call.arg(0)))
                .function("fileURLToPath", call -> pathOf(call.arg(0)))
                .function("pathToFileURL", call -> {
                    String given = Check.string(call.arg(0), "path");
                    String path = Paths.resolve(OsProcess.current().directory(), given);
                    return new UrlObject(
                            Url.of(Disk.urlOf(given.endsWith("/") && !path.equals("/") ? path + "/" : path)));
                })
                .done();
    }

    /** {@code urlToHttpOptions}. */
    public static JsValue toHttpOptions(JsValue url) {
        if (!url.isObject()) {
            throw NodeErrors.invalidType("url", "of type object", url);
        }
        Api options = Api.on(OrdinaryObjects.create(JsValue.NULL)).valuesOf(url);
        for (String name : List.of("protocol", "hostname", "hash", "search", "pathname")) {
            options.value(name, url.get(name));
        }
        String hostname = url.get("hostname").toString();
        if (hostname.startsWith("[")) {
            options.value("hostname", hostname.substring(1, hostname.length() - 1));
        }
        options.value("path", LegacyUrlFormat.text(url, "pathname") + LegacyUrlFormat.text(url, "search"))
                .value("href", url.get("href"));
        if (url.get("port").toBoolean()) {
            options.value("port", url.get("port").toNumber());
        }
        if (url.get("username").toBoolean() || url.get("password").toBoolean()) {
            options.value(
                    "auth",
                    Api.builtin("decodeURIComponent")
                            .call(
                                    JsValue.UNDEFINED,
                                    LegacyUrlFormat.text(url, "username") + ":"
                                            + LegacyUrlFormat.text(url, "password")));
        }
        return options.done();
    }

    private static String pathOf(JsValue given) {
        if (!given.isString() && given.peer(UrlObject.class) == null) {
            throw NodeErrors.invalidType("path", "of type string or an instance of URL", given);
        }
        JsValue url = Realm.current().constructorOf(UrlObject.CLASS).construct(given);
        String path = Disk.pathOf(url.toText());
        if (url.get("host").toBoolean()) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_INVALID_FILE_URL_HOST", "File URL host must be \"localhost\" or empty on linux"));
        } else if (url.get("pathname").toText().toLowerCase(Locale.ROOT).contains("%2f")) {
            throw NodeErrors.raise(NodeErrors.typeError(
                    "ERR_INVALID_FILE_URL_PATH", "File URL path must not include encoded / characters"));
        }
        return path;
    }
}
