package dev.loopscope.web;

import dev.loopscope.js.Members;
import dev.loopscope.web.broadcast.BroadcastChannel;
import dev.loopscope.web.encoding.Base64Text;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.messaging.MessageChannel;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.url.SearchParams;
import dev.loopscope.web.url.UrlObject;

/** The data, messaging and network APIs that every global has. */
final class WebApis {
    private WebApis() {}

    static <T extends GlobalScope> void declare(Members<T> members) {
        members.with(Base64Text::declare)
                .with(Clone::declare)
                .exposes(MessageChannel.CLASS, MessagePort.CLASS, MessageEvent.CLASS, BroadcastChannel.CLASS)
                .exposes(UrlObject.CLASS, SearchParams.CLASS);
    }
}
