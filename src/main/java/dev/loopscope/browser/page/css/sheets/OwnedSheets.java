package dev.loopscope.browser.page.css.sheets;

import dev.loopscope.browser.page.Window;
import dev.loopscope.browser.page.dom.Document;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.browser.page.dom.ShadowRoot;
import dev.loopscope.browser.page.dom.Text;
import dev.loopscope.browser.page.dom.html.LinkElement;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.url.Url;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sheets of a window's {@code style} and {@code link} elements. Each is parsed when script or the cascade first asks
 * for it. An element gets a new one when it moves or its text changes, so what script did to the old one is lost.
 */
public final class OwnedSheets {
    private static final RealmLocal<OwnedSheets> OF_REALM = new RealmLocal<>(realm -> new OwnedSheets());
    private static final int MOST_SHARED = 1_024;

    private final Map<Element, StyleSheet> byOwner = new HashMap<>();

    /** The style and link elements of each tree, in order. */
    private final Map<Node, List<Element>> byRoot = new HashMap<>();

    /** Many shadow roots have the same text, and script has not asked for their sheets. */
    private final Map<String, StyleSheet> byText = new HashMap<>();

    private final Set<Element> enabledByScript = new HashSet<>(0);

    /** That of the first sheet that had one. It outlasts that sheet. */
    private String preferredTitle = "";

    private OwnedSheets() {}

    public static OwnedSheets of(Window window) {
        return window.realm().get(OF_REALM);
    }

    public static boolean isOwner(Element element) {
        return element.localName().equals("style") || element.is("link");
    }

    /** An element's {@code sheet}. */
    public static <T extends Element> void declareSheet(Members<T> members) {
        members.getter("sheet", owner -> of(owner.scope()).sheetOf(owner));
    }

    /** A style element's {@code disabled}, which is its sheet's. */
    public static <T extends Element> void declareDisabled(Members<T> members) {
        Function<T, Optional<StyleSheet>> sheet =
                owner -> Optional.ofNullable(of(owner.scope()).sheetOf(owner));
        members.property(
                "disabled",
                owner -> sheet.apply(owner).filter(StyleSheet::isDisabled).isPresent(),
                (owner, value) -> sheet.apply(owner).ifPresent(own -> own.setDisabled(value.toBoolean())));
    }

    /** A link's sheet has arrived from there, with all that it imports. Returns false if an import could not be fetched. */
    public boolean arrived(Element link, String text, Url url) {
        forget(link);
        return Imports.attach(own(link, new StyleSheet(link.scope(), text, url)));
    }

    /** It has come to the page or left it. */
    public void moved(Element owner) {
        if (!owner.isConnected()) {
            forget(owner);
            enabledByScript.remove(owner);
        }
    }

    /** Drops its sheet unless that was made from the text that it has now. */
    public void forgetIfOutdated(Element owner) {
        StyleSheet sheet = byOwner.get(owner);
        if (sheet != null && !sheet.source.equals(owner.textContent())) {
            forget(owner);
        }
    }

    /** Its sheet, if it has one, is no longer its own. */
    public void forget(Element owner) {
        StyleSheet sheet = byOwner.remove(owner);
        if (sheet != null) {
            sheet.owner = null;
        }
    }

    /** A style or link element has come to that tree or left it. */
    public void ownersChanged(Node root) {
        byRoot.remove(root);
    }

    public void attributeChanged(Element owner, String name) {
        StyleSheet sheet = byOwner.get(owner);
        if (name.equals("disabled") && !owner.hasAttribute(name)) {
            enabledByScript.add(owner);
        } else if (sheet != null && name.equals("media")) {
            sheet.media().set(owner.attribute("media", ""));
        }
    }

    /** Null also if nothing has asked for it yet. */
    @Nullable
    StyleSheet parsedFor(Element owner) {
        return owner.is("link") && owner.hasAttribute("disabled") ? null : byOwner.get(owner);
    }

    /** Null if it has none. */
    public @Nullable StyleSheet sheetOf(Element owner) {
        String type = owner.attribute("type", "");
        if (!owner.isConnected() || !(type.isEmpty() || type.equalsIgnoreCase("text/css"))) {
            return null;
        } else if (owner instanceof LinkElement link) {
            return hasRelation(link, "stylesheet") && !link.hasAttribute("disabled") ? byOwner.get(link) : null;
        }
        StyleSheet sheet = byOwner.get(owner);
        return sheet != null ? sheet : own(owner, new StyleSheet(owner.scope(), owner.textContent(), null));
    }

    /** The sheets of a tree's elements, as script sees them. */
    List<StyleSheet> listedIn(Node root) {
        return ownersIn(root).stream()
                .map(this::sheetOf)
                .filter(Objects::nonNull)
                .toList();
    }

    /** All that style the tree with that root, weakest first. */
    public List<StyleSheet> applyingIn(Node root) {
        List<Element> owners = ownersIn(root);
        if (preferredTitle.isEmpty() && root instanceof Document) {
            preferredTitle = owners.stream()
                    .filter(owner -> !hasRelation(owner, "alternate")
                            && !owner.hasAttribute("disabled")
                            && (!owner.is("link") || hasRelation(owner, "stylesheet")))
                    .map(owner -> owner.attribute("title", ""))
                    .filter(title -> !title.isEmpty())
                    .findFirst()
                    .orElse("");
        }
        Stream<StyleSheet> owned = owners.stream()
                .filter(owner -> root instanceof ShadowRoot || isChosen(owner))
                .map(owner -> root instanceof ShadowRoot ? sharedFor(owner) : sheetOf(owner))
                .filter(Objects::nonNull);
        return Stream.concat(owned, AdoptedSheets.of(root).stream()).toList();
    }

    /** Of the sheets with a title, only those that share the first one's apply, until script enables another. */
    private boolean isChosen(Element owner) {
        String title = owner.attribute("title", "");
        return enabledByScript.contains(owner)
                || (title.isEmpty() ? !hasRelation(owner, "alternate") : title.equals(preferredTitle));
    }

    private static boolean hasRelation(Element owner, String relation) {
        return owner.is("link")
                && Names.words(Names.lower(owner.attribute("rel", ""))).contains(relation);
    }

    private List<Element> ownersIn(Node root) {
        Function<Node, List<Element>> find = top -> top.findAll(Element.class, OwnedSheets::isOwner);
        // Only a page's trees tell of their changes.
        List<Element> owners =
                root.isConnected() && root.document().isPage() ? byRoot.computeIfAbsent(root, find) : find.apply(root);
        root.meter().charge(Cost.ELEMENT_SCANNED, owners.size());
        return owners;
    }

    private @Nullable StyleSheet sharedFor(Element owner) {
        boolean isPlain = !byOwner.containsKey(owner)
                && !owner.is("link")
                && !owner.hasAttribute("media")
                && !owner.hasAttribute("type");
        String text = isPlain ? owner.textContent() : "";
        if (!isPlain || text.contains("@scope") || Imports.mayImport(text)) {
            return sheetOf(owner);
        }
        if (byText.size() == MOST_SHARED) {
            byText.clear();
        }
        Text.charge(owner.meter(), Cost.CHARACTER, text);
        return byText.computeIfAbsent(text, unused -> new StyleSheet(owner.scope(), text, null));
    }

    private StyleSheet own(Element owner, StyleSheet sheet) {
        sheet.media().set(owner.attribute("media", ""));
        sheet.owner = owner;
        byOwner.put(owner, sheet);
        return sheet;
    }
}
