package dev.loopscope.web.globals;

import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.js.builtins.V8Globals;
import dev.loopscope.js.meter.Effect;
import dev.loopscope.web.AbortController;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.CustomEvent;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Event;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.ModelledWork;
import dev.loopscope.web.broadcast.BroadcastChannel;
import dev.loopscope.web.console.Console;
import dev.loopscope.web.crypto.Crypto;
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
import dev.loopscope.web.timeline.Performance;
import dev.loopscope.web.timeline.Timeline;
import dev.loopscope.web.url.api.SearchParams;
import dev.loopscope.web.url.api.UrlObject;

/** What every global has, in a browser and in Node. */
public final class WebGlobals {
    private WebGlobals() {}

    public static <T extends GlobalScope> void declare(Members<T> members) {
        members.hiddenValue("console", realm -> new Console(GlobalScope.of(realm)))
                .value("performance", realm -> realm.get(Performance.OF_REALM))
                .hiddenValue("loopscope", realm -> new ModelledWork(GlobalScope.of(realm)))
                .action("queueMicrotask", 1, Effect.EMITS, (scope, call) -> scope.queueMicrotask(call.callback(0)))
                .touching(Touch.NOTHING, "queueMicrotask")
                .exposes(EventTarget.CLASS, Event.CLASS, CustomEvent.CLASS, DomException.CLASS, Performance.CLASS)
                .with(Timeline::declare)
                .with(Base64Text::declare)
                .with(Clone::declare)
                .exposes(MessageChannel.CLASS, MessagePort.CLASS, MessageEvent.CLASS, BroadcastChannel.CLASS)
                .with(Request::declareFetch)
                .with(WritableStream::declare)
                .value("crypto", realm -> realm.get(Crypto.OF_REALM))
                .readOnlyValues("crypto")
                .replaceableValues("performance")
                .exposes(Crypto.CLASS, Crypto.SUBTLE_CLASS, Blob.CLASS, FileBlob.CLASS)
                .exposes(TextEncoder.CLASS, TextDecoder.CLASS, UrlObject.CLASS, SearchParams.CLASS)
                .with(V8Globals::declare)
                .exposes(AbortController.CLASS, AbortSignal.CLASS);
    }
}
