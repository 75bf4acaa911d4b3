package dev.loopscope.browser.page;

/** The size, in CSS pixels, of the area that a browsing context shows its page in. */
public record Viewport(int width, int height) {
    public static final Viewport DESKTOP = new Viewport(1280, 720);
}
