package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.browser.page.dom.markup.MarkupStream;
import dev.loopscope.browser.page.dom.markup.NodeBuilder;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.Touch;
import dev.loopscope.web.DomException;
import dev.loopscope.web.Unsupported;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** <a href="https://html.spec.whatwg.org/#dynamic-markup-insertion">{@code document.write}</a>, {@code open} and {@code close}. */
final class DocumentWriter {
    private static final Pattern UNFINISHED_REFERENCE = Pattern.compile("&#?\\w{0,32}\\z");

    private final PageLoader loader;

    /** By the script that is writing or, for a document that is no page, by that document. */
    private final Map<Node, MarkupStream> streams = new HashMap<>(0);

    /** The written scripts that the parser is to take up next: from the first that has to be fetched. */
    private final Deque<ScriptState> waiting = new ArrayDeque<>(0);

    private @Nullable OpenedPage opened;

    DocumentWriter(PageLoader loader) {
        this.loader = loader;
    }

    static void declare(Members<Document> members) {
        members.action("write", 0, (document, call) -> of(document).write(document, call, ""))
                .action("writeln", 0, (document, call) -> of(document).write(document, call, "\n"))
                .method("open", 0, (document, call) -> of(document).open(document))
                .action("close", 0, (document, call) -> of(document).close(document))
                .touching(Touch.LOADING, "write", "writeln", "open", "close");
    }

    boolean hasWaitingScript() {
        return !waiting.isEmpty();
    }

    @Nullable
    ScriptState takeWaitingScript() {
        return waiting.poll();
    }

    void scriptEnded(@Nullable ScriptState script) {
        MarkupStream stream = script == null ? null : streams.remove(script.element());
        if (script != null && stream != null && (stream.endsInsideTag() || stream.endsInsideElement())) {
            String what = stream.endsInsideTag()
                    ? "a tag that its script leaves unfinished"
                    : "an element that its script leaves open";
            script.element().scope().recorder().emit(new Unsupported("document.write of " + what, script.place()));
        }
    }

    private static DocumentWriter of(Document document) {
        return PageLoader.of(document.scope()).parser().writer();
    }

    private boolean isParsing(Document document) {
        return document.isPage() && loader.isParsing();
    }

    private Document open(Document document) {
        if (document.isPage() && !document.scope().isClosed()) {
            // A script that the parser is running cannot start it again.
            if (!loader.isParsing() || (opened != null && loader.scripts().current() == null)) {
                opened = new OpenedPage(
                        document, Window.of(document.scope().realm().caller()));
            }
        } else {
            Tree.replaceAll(document, null);
            streams.put(
                    document,
                    new MarkupStream(
                            Objects.requireNonNull(document.withSkeleton().body())));
        }
        return document;
    }

    private void close(Document document) {
        streams.remove(document);
        if (document.isPage() && opened != null && !opened.isClosed()) {
            opened.close();
        }
    }

    /** While the page is parsed, it writes after the running script. Later, the first write replaces the page. */
    private void write(Document document, Call call, String end) {
        if (!document.isHtml()) {
            throw DomException.of("InvalidStateError", call.failure("Only HTML documents support write()."));
        }
        String markup = call.from(0).stream().map(JsValue::toText).collect(Collectors.joining()) + end;
        if (UNFINISHED_REFERENCE.matcher(markup).find()) {
            Unsupported.note(document.scope(), "document.write of part of a character reference");
        }
        ScriptState running = document.isPage() ? loader.scripts().current() : null;
        if (!isParsing(document) && !streams.containsKey(document)) {
            if (running != null || (document.isPage() && opened == null && loader.isInteractive())) {
                return;
            }
            open(document);
        }
        if (document.isPage() && opened != null && running == null) {
            opened.write(markup);
            return;
        }
        Element beside = running == null ? null : running.element().parentElement();
        Element parent = beside != null ? beside : document.body();
        NodeBuilder builder = parent == null
                ? null
                : streams.computeIfAbsent(
                                running != null && beside != null ? running.element() : document,
                                writer -> new MarkupStream(parent))
                        .write(markup);
        while (builder != null) {
            ScriptState next = builder.buildToNextScript();
            if (next == null) {
                return;
            } else if (isParsing(document) && (hasWaitingScript() || next.address() != null)) {
                waiting.add(next);
            } else {
                loader.scripts().startInserted(next);
            }
        }
    }
}
