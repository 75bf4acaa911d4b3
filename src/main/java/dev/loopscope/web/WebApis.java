package dev.loopscope.web;

import dev.loopscope.js.Members;
import dev.loopscope.web.broadcast.BroadcastChannel;
import dev.loopscope.web.encoding.Base64Text;
import dev.loopscope.web.encoding.TextDecoder;
import dev.loopscope.web.encoding.TextEncoder;
import dev.loopscope.web.fetch.Request;
import dev.loopscope.web.files.Blob;
import dev.loopscope.web.files.FileBlob;
import dev.loopscope.web.messaging.Clone;
import dev.loopscope.web.messaging.MessageChannel;
import dev.loopscope.web.messaging.MessageEvent;
import dev.loopscope.web.messaging.MessagePort;
import dev.loopscope.web.streams.WritableStream;
import dev.loopscope.web.url.SearchParams;
import dev.loopscope.web.url.UrlObject;

/** The data, messaging and network APIs that every global has. */
final class WebApis {
    private WebApis() {}

    static <T extends GlobalScope> void declare(Members<T> members) {
        members.with(Base64Text::declare)
                .with(Clone::declare)
                .exposes(MessageChannel.CLASS, MessagePort.CLASS, MessageEvent.CLASS, BroadcastChannel.CLASS)
                .with(Request::declareFetch)
                .with(WritableStream::declare)
                .value("crypto", realm -> realm.get(Crypto.OF_REALM))
                .exposes(
                        Crypto.CLASS,
                        Crypto.SUBTLE_CLASS,
                        Blob.CLASS,
                        FileBlob.CLASS,
                        TextEncoder.CLASS,
                        TextDecoder.CLASS)
                .exposes(UrlObject.CLASS, SearchParams.CLASS);
    }
}
