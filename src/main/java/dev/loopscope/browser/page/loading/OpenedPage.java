package dev.loopscope.browser.page.loading;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.DocumentType;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.Tree;
import dev.loopscope.browser.page.dom.html.ScriptState;
import dev.loopscope.browser.page.dom.markup.MarkupStream;
import dev.loopscope.browser.page.dom.markup.NodeBuilder;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.loop.JobKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** A page between <a href="https://html.spec.whatwg.org/#opening-the-input-stream">{@code document.open}</a> and its end: a parser that script feeds. */
final class OpenedPage {
    private static final Pattern DOCTYPE = Pattern.compile("(?i)\\s*<!doctype");
    private static final Pattern BODY = Pattern.compile("(?i)(?=<body[\\s>])");
    private static final Pattern ROOT_TAG = Pattern.compile("(?i)<(html|body)\\s[^>]{1,2000}>");

    private final Document document;
    private final Window window;
    private final PageLoader loader;
    private final Deque<String> unparsed = new ArrayDeque<>();
    private @Nullable MarkupStream stream;
    private @Nullable NodeBuilder builder;

    /** While a script is fetched or runs, what is written waits behind it. */
    private boolean busy;

    private boolean closed;

    OpenedPage(Document document, Window caller) {
        this.document = document;
        this.window = document.scope();
        this.loader = PageLoader.of(window);
        window.context().navigations().documentOpened(caller);
        window.eraseListeners();
        for (Node node = document; node != null; node = Tree.followingThroughShadows(node, document)) {
            window.meter().charge(Cost.DOM_VISIT);
            node.eraseListeners();
        }
        Tree.replaceAll(document, null);
        loader.restart();
    }

    boolean isClosed() {
        return closed;
    }

    void write(String markup) {
        if (stream == null) {
            begin(markup);
        }
        // A stream puts each piece in the head or in the body, whole.
        unparsed.addAll(List.of(BODY.split(markup, 2)));
        parse();
    }

    void close() {
        closed = true;
        write("");
    }

    private void begin(String markup) {
        boolean hasDoctype = DOCTYPE.matcher(markup).lookingAt();
        window.setFormat(Document.HTML_TYPE, !hasDoctype);
        if (hasDoctype) {
            Tree.append(document, new DocumentType(document, "html", "", ""));
        }
        Element root = document.createElement("html");
        Element head = document.createElement("head");
        Tree.append(root, head);
        Optional.ofNullable(document.documentElement()).ifPresent(Tree::remove);
        Tree.append(document, root);
        stream = new MarkupStream(head);
    }

    private void parse() {
        if (busy) {
            return;
        }
        busy = true;
        for (ScriptState next = nextScript(); next != null; next = nextScript()) {
            if (!loader.scripts().startParsed(next, this::resume)) {
                return;
            }
        }
        busy = false;
        if (closed && loader.isParsing()) {
            ensureBody();
            if (document.find(Element.class, element -> element.is("style")) != null) {
                // DEPARTURE: in Chromium the page's load event waits for that of an inline sheet, which is a task.
                loader.afterFetching(window.agent().now(), JobKind.LOAD, () -> {});
            }
            loader.finishAtOnce();
        }
    }

    private void resume() {
        busy = false;
        parse();
    }

    private @Nullable ScriptState nextScript() {
        ScriptState next = loader.parser().writer().takeWaitingScript();
        while (next == null && (builder != null || !unparsed.isEmpty())) {
            if (builder == null) {
                builder = take(unparsed.remove());
            } else {
                next = builder.buildToNextScript();
                builder = next == null ? null : builder;
            }
        }
        return next;
    }

    /** A stream parses fragments, which drop the tags of the root and the body. Their attributes are copied here. */
    private @Nullable NodeBuilder take(String piece) {
        MarkupStream markup = Objects.requireNonNull(stream);
        boolean inRawText = markup.endsInsideTag();
        if (!inRawText && BODY.matcher(piece).lookingAt()) {
            ensureBody();
        }
        Matcher tag = ROOT_TAG.matcher(piece);
        if (!inRawText && tag.find()) {
            boolean ofBody = tag.group(1).equalsIgnoreCase("body");
            Element own = ofBody ? document.body() : document.documentElement();
            for (org.jsoup.nodes.Attribute attribute :
                    Jsoup.parse(tag.group()).expectFirst(tag.group(1)).attributes()) {
                if (own != null && !own.hasAttribute(attribute.getKey())) {
                    own.setAttribute(attribute.getKey(), attribute.getValue());
                }
            }
        }
        return markup.write(piece);
    }

    private void ensureBody() {
        Element root = document.documentElement();
        if (root != null && document.body() == null) {
            Tree.append(root, document.createElement("body"));
        }
    }
}
