package dev.loopscope.web.resources;

import dev.loopscope.web.url.Url;

/** An answer from that address has a {@code Set-Cookie} header with that value. */
public record SetCookie(Url url, String text) {}
