package dev.loopscope.web.files;

import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.values.Buffers;
import dev.loopscope.loop.JobKind;
import dev.loopscope.web.DomException;
import dev.loopscope.web.EventTarget;
import dev.loopscope.web.GlobalScope;
import dev.loopscope.web.InParallel;
import dev.loopscope.web.text.Encoding;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** <a href="https://w3c.github.io/FileAPI/#APIASynch">FileReader</a>. */
public final class FileReader extends EventTarget {
    private static final int EMPTY = 0;
    private static final int LOADING = 1;
    private static final int DONE = 2;

    public static final HostClass<FileReader> CLASS =
            HostClass.of("FileReader", FileReader.class, EventTarget.CLASS, members -> members.constructor(
                            0, call -> new FileReader(GlobalScope.of(call.realm())))
                    .getter("readyState", reader -> reader.state)
                    .getter("result", reader -> reader.result)
                    .getter("error", reader -> reader.error)
                    .with(handlers("loadstart", "progress", "load", "abort", "error", "loadend"))
                    .action("abort", 0, (reader, call) -> reader.abort())
                    .with(reads((reader, call, convert) -> {
                        reader.read(call, convert);
                        return JsValue.UNDEFINED;
                    }))
                    .constant("EMPTY", EMPTY)
                    .constant("LOADING", LOADING)
                    .constant("DONE", DONE));

    interface Read<T> {
        Object start(T reader, Call call, Function<Blob, Object> convert);
    }

    private int state = EMPTY;
    private JsValue result = JsValue.NULL;
    private @Nullable DomException error;

    /** Counts reads and aborts, so that the steps of one that is over do nothing. */
    private int attempt;

    private FileReader(GlobalScope scope) {
        super(scope);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** The four ways to read, which the synchronous reader has too. */
    static <T extends HostObject> Consumer<Members<T>> reads(Read<T> read) {
        return members -> members.method(
                        "readAsArrayBuffer",
                        1,
                        (reader, call) -> read.start(
                                reader,
                                call,
                                blob -> Buffers.newArrayBuffer(blob.bytes().clone())))
                .method(
                        "readAsBinaryString",
                        1,
                        (reader, call) ->
                                read.start(reader, call, blob -> new String(blob.bytes(), StandardCharsets.ISO_8859_1)))
                .method("readAsDataURL", 1, (reader, call) -> read.start(reader, call, FileReader::dataUrl))
                .method("readAsText", 1, (reader, call) -> read.start(reader, call, textIn(call.text(1, ""))));
    }

    private void read(Call call, Function<Blob, Object> convert) {
        Blob blob = call.peer(0, Blob.CLASS);
        if (state == LOADING) {
            throw DomException.of("InvalidStateError", call.failure("The object is already busy reading Blobs."));
        }
        state = LOADING;
        result = JsValue.NULL;
        error = null;
        int own = ++attempt;
        int size = blob.bytes().length;
        scope().meter().charge(Cost.KILOBYTE_COPIED, size / 1024);
        InParallel.run(scope(), InParallel.ROUND_TRIP_PS, JobKind.other("blob"), () -> {
            if (own == attempt) {
                fire(new ProgressEvent("loadstart", true, 0, size));
            }
            if (own == attempt && size > 0) {
                fire(new ProgressEvent("progress", size, size));
            }
            if (own == attempt) {
                result = JsValue.of(convert.apply(blob));
                end("load", size);
            }
        });
    }

    private void abort() {
        result = JsValue.NULL;
        if (state == LOADING) {
            attempt++;
            error = new DomException(
                    "AbortError", "An ongoing operation was aborted, typically with a call to abort().");
            end("abort", 0);
        }
    }

    private void end(String type, int size) {
        state = DONE;
        boolean computable = error == null;
        fire(new ProgressEvent(type, computable, size, size));
        if (state != LOADING) {
            fire(new ProgressEvent("loadend", computable, size, size));
        }
    }

    private static Function<Blob, Object> textIn(String label) {
        // DEPARTURE: the standard would next try the charset in the Blob's type. Chromium does not.
        Encoding encoding = Objects.requireNonNullElse(Encoding.forLabel(label), Encoding.UTF_8);
        return blob -> encoding.decode(blob.bytes());
    }

    private static String dataUrl(Blob blob) {
        return "data:" + (blob.type().isEmpty() ? "application/octet-stream" : blob.type()) + ";base64,"
                + Base64.getEncoder().encodeToString(blob.bytes());
    }
}
