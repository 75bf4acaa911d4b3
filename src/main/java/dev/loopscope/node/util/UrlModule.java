package dev.loopscope.node.util;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.node.fs.Disk;
import dev.loopscope.node.fs.Paths;
import dev.loopscope.node.support.Api;
import dev.loopscope.node.support.Check;
import dev.loopscope.web.url.SearchParams;
import dev.loopscope.web.url.Url;
import dev.loopscope.web.url.UrlObject;

/** The {@code url} module, without its legacy parser. */
public final class UrlModule {
    private UrlModule() {}

    public static JsValue module() {
        Realm realm = Realm.current();
        return Api.object()
                .value("URL", realm.constructorOf(UrlObject.CLASS))
                .value("URLSearchParams", realm.constructorOf(SearchParams.CLASS))
                .function("fileURLToPath", call -> Disk.pathOf(call.text(0)))
                .function("pathToFileURL", call -> {
                    String given = Check.string(call.arg(0), "path");
                    String path = Paths.resolve(Disk.HOME, given);
                    return new UrlObject(
                            Url.of(Disk.urlOf(given.endsWith("/") && !path.equals("/") ? path + "/" : path)));
                })
                .unsupported(
                        "url", "parse", "format", "resolve", "urlToHttpOptions", "domainToASCII", "domainToUnicode")
                .done();
    }
}
