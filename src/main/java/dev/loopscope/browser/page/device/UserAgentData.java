package dev.loopscope.browser.page.device;

import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** <a href="https://wicg.github.io/ua-client-hints/#navigatoruadata">navigator.userAgentData</a>. It agrees with the user agent string. */
final class UserAgentData {
    static final HostClass<Facility> CLASS = Facility.type("NavigatorUAData", members -> members.getter(
                    "brands", data -> brands(data, "8", Chromium.MAJOR_VERSION).freeze())
            .getter("mobile", data -> false)
            .getter("platform", data -> "Linux")
            .query("toJSON", 0, (data, call) -> describe(data, List.of()))
            .promising(
                    "getHighEntropyValues",
                    1,
                    (data, call) -> data.askBrowser(
                            "userAgentData",
                            describe(
                                    data,
                                    call.sequence(call.arg(0)).stream()
                                            .map(JsValue::toText)
                                            .toList()))));

    private UserAgentData() {}

    private static JsValue describe(Facility data, List<String> hints) {
        Map<String, Object> values = new TreeMap<>(Map.of(
                "architecture",
                "x86",
                "bitness",
                "64",
                "formFactors",
                List.of("Desktop"),
                "fullVersionList",
                brands(data, "8.0.0.0", Chromium.FULL_VERSION),
                "model",
                "",
                "platformVersion",
                "",
                "uaFullVersion",
                Chromium.FULL_VERSION,
                "wow64",
                false));
        values.keySet().retainAll(hints);
        values.putAll(
                Map.of("brands", brands(data, "8", Chromium.MAJOR_VERSION), "mobile", false, "platform", "Linux"));
        JsValue described = data.window.realm().newObject();
        values.forEach(described::define);
        return described;
    }

    /** The first is there to keep sites from relying on the list's exact form. */
    private static JsValue brands(Facility data, String decoyVersion, String version) {
        Realm realm = data.window.realm();
        return JsValue.of(List.of(
                realm.newObject().define("brand", "Not:A-Brand").define("version", decoyVersion),
                realm.newObject().define("brand", "Chromium").define("version", version)));
    }
}
