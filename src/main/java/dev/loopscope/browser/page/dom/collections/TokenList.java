package dev.loopscope.browser.page.dom.collections;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.navigation.SandboxFlags;
import dev.loopscope.js.Call;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.Touch;
import dev.loopscope.js.Touches;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.web.DomException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** <a href="https://dom.spec.whatwg.org/#interface-domtokenlist">DOMTokenList</a>: the words of an attribute, as in {@code classList}. */
@Touches(Touch.PAGE)
public final class TokenList extends HostObject implements HostObject.Indexed {
    public static final HostClass<TokenList> CLASS =
            HostClass.of("DOMTokenList", TokenList.class, null, members -> members.with(NodeList::declareIndexed)
                    .property(
                            "value",
                            TokenList::value,
                            (list, value) -> list.element.setAttribute(list.attribute, value.toText()))
                    .query("contains", 1, (list, call) -> list.tokens().contains(call.text(0)))
                    .action(
                            "add",
                            0,
                            (list, call) -> list.write(
                                    Stream.concat(list.tokens().stream(), checked(call, call.count()).stream())))
                    .action("remove", 0, (list, call) -> list.remove(checked(call, call.count())))
                    .method("toggle", 1, TokenList::toggle)
                    .method("replace", 2, TokenList::replace)
                    .query("supports", 1, TokenList::supports)
                    .query("toString", 0, (list, call) -> list.value())
                    .arrayMethods("entries", "keys", "values", "forEach"));

    private final Element element;
    private final String attribute;
    private String parsed = "";
    private List<String> tokens = List.of();

    public TokenList(Element element, String attribute) {
        this.element = element;
        this.attribute = attribute;
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    @Override
    public int length() {
        return tokens().size();
    }

    @Override
    public String item(int index) {
        return tokens().get(index);
    }

    private String value() {
        return element.attribute(attribute, "");
    }

    private List<String> tokens() {
        String value = value();
        element.meter().charge(Cost.CHARACTER, value.length());
        if (!value.equals(parsed)) {
            parsed = value;
            tokens = Names.words(value).stream().distinct().toList();
        }
        return tokens;
    }

    private void write(Stream<String> words) {
        tokens = words.distinct().toList();
        parsed = String.join(" ", tokens);
        if (!tokens.isEmpty() || element.hasAttribute(attribute)) {
            element.setAttribute(attribute, parsed);
        }
    }

    private void remove(List<String> unwanted) {
        write(tokens().stream().filter(token -> !unwanted.contains(token)));
    }

    private boolean toggle(Call call) {
        List<String> token = checked(call, 1);
        boolean had = tokens().containsAll(token);
        boolean wanted = call.arg(1).isUndefined() ? !had : call.arg(1).toBoolean();
        if (wanted && !had) {
            write(Stream.concat(tokens().stream(), token.stream()));
        } else if (had && !wanted) {
            remove(token);
        }
        return wanted;
    }

    private boolean replace(Call call) {
        if (call.text(1).isEmpty()) {
            throw emptyToken(call);
        }
        List<String> pair = checked(call, 2);
        boolean had = tokens().contains(pair.get(0));
        if (had) {
            write(tokens().stream().map(token -> token.equals(pair.get(0)) ? pair.get(1) : token));
        }
        return had;
    }

    private boolean supports(Call call) {
        if (attribute.equals("sandbox")) {
            return SandboxFlags.isKeyword(Names.lower(call.text(0)));
        } else if (!attribute.equals("rel")) {
            throw call.typeError("DOMTokenList has no supported tokens.");
        }
        String known = element.is("link")
                ? "allowed-alt-sxg alternate apple-touch-icon apple-touch-icon-precomposed canonical compression-dictionary dns-prefetch"
                        + " icon manifest modulepreload next preconnect prefetch preload prerender stylesheet"
                : "noopener noreferrer opener";
        return Names.hasWord(known, Names.lower(call.text(0)));
    }

    private static RuntimeException emptyToken(Call call) {
        return DomException.of("SyntaxError", call.failure("The token provided must not be empty."));
    }

    private static List<String> checked(Call call, int count) {
        List<String> words = IntStream.range(0, count).mapToObj(call::text).toList();
        for (String word : words) {
            if (word.isEmpty()) {
                throw emptyToken(call);
            }
            if (word.chars().anyMatch(c -> Names.isSpace((char) c))) {
                throw DomException.of(
                        "InvalidCharacterError",
                        call.failure("The token provided ('" + word
                                + "') contains HTML space characters, which are not valid in tokens."));
            }
        }
        return words;
    }
}
