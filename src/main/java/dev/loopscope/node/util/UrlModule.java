package dev.loopscope.node.util;

import dev.loopscope.js.JsValue;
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
import java.util.Locale;

/** The {@code url} module, without its legacy parser. */
public final class UrlModule {
    private UrlModule() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        return Api.object()
                .value("URL", realm.constructorOf(UrlObject.CLASS))
                .value("URLSearchParams", realm.constructorOf(SearchParams.CLASS))
                .function("fileURLToPath", call -> pathOf(call.arg(0)))
                .function("pathToFileURL", call -> {
                    String given = Check.string(call.arg(0), "path");
                    String path = Paths.resolve(OsProcess.current().directory(), given);
                    return new UrlObject(
                            Url.of(Disk.urlOf(given.endsWith("/") && !path.equals("/") ? path + "/" : path)));
                })
                .done();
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
