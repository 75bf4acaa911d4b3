package dev.loopscope.browser.page.layout;

/** A member of the box tree. */
public sealed interface LayoutNode permits Box, TextBox {}
