package dev.loopscope.browser.globals;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.device.DeviceMembers;
import dev.loopscope.browser.page.dom.xpath.XPath;
import dev.loopscope.browser.page.fonts.FontFaceSet;
import dev.loopscope.js.Members;
import dev.loopscope.web.EventTarget;

/** The window's fonts, XPath and device, and the old names that pages still use. */
final class PlatformGlobals {
    private PlatformGlobals() {}

    static void declare(Members<Window> members) {
        members.with(FontFaceSet::declare)
                .with(XPath::declare)
                .with(DeviceMembers::declare)
                .getter("originAgentCluster", window -> true)
                .with(EventTarget.handlers(
                        "appinstalled", "beforeinstallprompt", "gamepadconnected", "gamepaddisconnected"))
                .hiddenValue("webkitURL", realm -> realm.global().get("URL"));
    }
}
