package dev.loopscope.web.fetch;

import dev.loopscope.js.JsValue;
import dev.loopscope.loop.World;
import dev.loopscope.web.AbortSignal;
import dev.loopscope.web.streams.ReadableStream;
import org.jspecify.annotations.Nullable;

/** Carries a {@code fetch} to a server of the program itself. Only a Node program has any. */
public interface OwnServers {
    World.Shared<OwnServers> OF_RUN = new World.Shared<>(world -> (request, upload, signal, receiver) -> false);

    interface Receiver {
        /** The head has come. The stream takes the place of the response's body; null if it has none. */
        void answered(HttpResponse head, @Nullable ReadableStream body);

        void failed(JsValue cause);
    }

    /** False if the request is for the scenario's mocks. The upload, if any, is its body, and is then left unread. */
    boolean send(HttpRequest request, @Nullable ReadableStream upload, AbortSignal signal, Receiver receiver);
}
