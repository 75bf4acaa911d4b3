package dev.loopscope.browser.page.dom;

import dev.loopscope.js.HostClass;

/** <a href="https://dom.spec.whatwg.org/#interface-cdatasection">CDATASection</a>. */
public final class CdataSection extends Text {
    public static final HostClass<CdataSection> TYPE =
            HostClass.of("CDATASection", CdataSection.class, Text.CLASS, members -> {});

    private static final Kind SECTION = new Kind(TYPE, 4, "#cdata-section", CdataSection::new);

    public CdataSection(Document document, String data) {
        super(document, data);
    }

    @Override
    Kind kind() {
        return SECTION;
    }
}
