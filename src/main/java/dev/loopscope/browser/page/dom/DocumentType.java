package dev.loopscope.browser.page.dom;

import dev.loopscope.browser.page.dom.members.ChildMembers;
import dev.loopscope.js.HostClass;
import java.util.regex.Pattern;

/** <a href="https://dom.spec.whatwg.org/#interface-documenttype">DocumentType</a>. */
public final class DocumentType extends Node {
    public static final HostClass<DocumentType> CLASS = HostClass.of(
            "DocumentType", DocumentType.class, Node.CLASS, members -> members.getter("name", DocumentType::nodeName)
                    .getter("publicId", type -> type.publicId)
                    .getter("systemId", type -> type.systemId)
                    .with(ChildMembers::declare));

    private static final Pattern OLD = Pattern.compile(
            "html$|-//(ietf//dtd html|w3c//dtd (html 3|html 4\\.0 |html exp|w3 html)|(microsoft|netscape|softquad|webtechs)\\b)");
    private static final Pattern LOOSE = Pattern.compile("-//w3c//dtd html 4\\.01 (frameset|transitional)//");

    private final String name;
    private final String publicId;
    private final String systemId;
    private final boolean quirky;

    public DocumentType(Document document, String name, String publicId, String systemId) {
        super(document);
        this.name = name;
        this.publicId = publicId;
        this.systemId = systemId;
        String id = Names.lower(publicId);
        this.quirky = !name.equals("html")
                || OLD.matcher(id).lookingAt()
                || (systemId.isEmpty() && LOOSE.matcher(id).lookingAt());
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int nodeType() {
        return 10;
    }

    @Override
    public String nodeName() {
        return name;
    }

    /** True for the old doctypes that <a href="https://html.spec.whatwg.org/#the-initial-insertion-mode">ask for quirks</a>. */
    boolean isQuirky() {
        return quirky;
    }

    /** What follows its name in markup. */
    public String identifiers() {
        String system = systemId.isEmpty() ? "" : " \"" + systemId + '"';
        return !publicId.isEmpty()
                ? " PUBLIC \"" + publicId + '"' + system
                : system.isEmpty() ? "" : " SYSTEM" + system;
    }

    @Override
    protected Node copyFor(Document owner) {
        return new DocumentType(owner, name, publicId, systemId);
    }
}
