package dev.loopscope.browser.page;

import dev.loopscope.scenario.Device;

/** The size, in CSS pixels, of the area that a browsing context shows its page in. */
public record Viewport(int width, int height) {
    public static final Viewport DESKTOP = new Viewport(1280, 720);

    public static Viewport of(Device device) {
        return new Viewport(device.screenSize().width(), device.screenSize().height());
    }
}
