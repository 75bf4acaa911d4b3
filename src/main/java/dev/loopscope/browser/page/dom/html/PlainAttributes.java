package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.dom.members.Reflect;
import dev.loopscope.js.Members;

/** The attributes, many of them obsolete, that an element shows as properties and that mean nothing more here. */
final class PlainAttributes {
    private static final String OF_TABLE_PARTS = "align ch=char chOff=charoff vAlign";
    private static final String OF_LINKS = "coords shape ping";

    private PlainAttributes() {}

    /** The type is the middle of the interface's name: "Div" for HTMLDivElement. */
    static <T extends HtmlElement> void declare(String type, Members<T> members) {
        members.with(Reflect.texts(texts(type)))
                .with(Reflect.emptiable(emptiable(type)))
                .with(Reflect.flags(flags(type)))
                .with(Reflect.urls(urls(type)))
                .with(Reflect.counts(counts(type), 0, 0));
        switch (type) {
            case "Anchor", "Area" -> members.with(Reflect.referrerPolicy());
            case "Link", "Script" ->
                members.with(Reflect.referrerPolicy()).with(Reflect.keyword("fetchPriority", "auto", "high low"));
            case "Pre" -> members.with(Reflect.integers("width", 0));
            case "TableCol" -> members.with(Reflect.span("span", 1, 1000));
            case "TableCell" ->
                members.with(Reflect.span("colSpan", 1, 1000))
                        .with(Reflect.span("rowSpan", 0, 65534))
                        .with(Reflect.keyword("scope", "", "row col rowgroup colgroup"));
            case "Template" -> members.with(Reflect.keyword("shadowRootMode", "", "open closed"));
            case "Track" ->
                members.with(
                        Reflect.keyword("kind", "subtitles", "metadata", "subtitles captions descriptions chapters"));
            default -> {}
        }
    }

    private static String texts(String type) {
        return switch (type) {
            case "Anchor" -> OF_LINKS + " rev charset";
            case "Area" -> OF_LINKS + " alt";
            case "Body" -> "background";
            case "BR" -> "clear";
            case "Div", "Heading", "Legend", "Paragraph", "TableCaption" -> "align";
            case "Embed" -> "name type width height align";
            case "Font" -> "face size";
            case "Form" -> "rel";
            case "Frame" -> "name scrolling frameBorder";
            case "FrameSet" -> "cols rows";
            case "HR" -> "align color size width";
            case "Html" -> "version";
            case "Image" -> "align useMap";
            case "Input" -> "align useMap dirName";
            case "Link" -> "charset hreflang imageSizes imageSrcset rev target";
            case "LI", "UList" -> "type";
            case "Map" -> "name";
            case "Meta" -> "name content httpEquiv=http-equiv media scheme";
            case "Mod" -> "dateTime";
            case "Object" -> "name type width height useMap align archive code standby codeType";
            case "Param" -> "name value type valueType";
            case "Source" -> "type srcset sizes media";
            case "Table" -> "align border frame rules summary width";
            case "TableCell" -> OF_TABLE_PARTS + " abbr axis headers height width";
            case "TableCol" -> OF_TABLE_PARTS + " width";
            case "TableRow", "TableSection" -> OF_TABLE_PARTS;
            case "TextArea" -> "dirName";
            case "Track" -> "label srclang";
            default -> "";
        };
    }

    private static String emptiable(String type) {
        return switch (type) {
            case "Body" -> "text link vLink aLink bgColor";
            case "Font" -> "color";
            case "Frame" -> "marginHeight marginWidth";
            case "Image", "Object" -> "border";
            case "Table" -> "bgColor cellPadding cellSpacing";
            case "TableCell", "TableRow" -> "bgColor";
            default -> "";
        };
    }

    private static String flags(String type) {
        return switch (type) {
            case "Area" -> "noHref";
            case "Directory", "DList", "Menu", "OList", "UList" -> "compact";
            case "Frame" -> "noResize";
            case "HR" -> "noShade";
            case "Image" -> "isMap";
            case "Input" -> "incremental webkitdirectory";
            case "Object" -> "declare";
            case "TableCell" -> "noWrap";
            case "Template" -> "shadowRootDelegatesFocus shadowRootClonable shadowRootSerializable";
            case "Track" -> "default";
            default -> "";
        };
    }

    private static String urls(String type) {
        return switch (type) {
            case "Embed", "Source", "Track" -> "src";
            case "Frame" -> "src longDesc";
            case "Image" -> "longDesc lowsrc";
            case "Mod", "Quote" -> "cite";
            case "Object" -> "data codeBase";
            default -> "";
        };
    }

    private static String counts(String type) {
        return switch (type) {
            case "Image", "Object" -> "hspace vspace";
            case "Source" -> "width height";
            default -> "";
        };
    }
}
