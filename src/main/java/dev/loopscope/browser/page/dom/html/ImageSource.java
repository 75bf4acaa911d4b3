package dev.loopscope.browser.page.dom.html;

import dev.loopscope.browser.page.css.CssText;
import dev.loopscope.browser.page.css.cascade.Lengths;
import dev.loopscope.browser.page.css.conditions.MediaQuery;
import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.web.text.MimeType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The <a href="https://html.spec.whatwg.org/#selecting-an-image-source">source that an image selects</a> from its
 * {@code picture}, {@code srcset} and {@code src}, for a screen with one device pixel to a CSS pixel.
 */
record ImageSource(String address, double density) {
    private static final Pattern CANDIDATE = Pattern.compile("(?:^|\\G)[\\s,]*+(\\S*[^\\s,])(?:,++|\\s++([^,]*+)|$)");
    private static final Pattern DESCRIPTOR = Pattern.compile("(\\d*+\\.?\\d*+(?<=\\d))([wx])");
    private static final Pattern SIZE =
            Pattern.compile("(?s)(.*?)\\s*+(?<!\\S)((?:calc|min|max|clamp)\\(.*|[\\d.]\\S*+)");
    private static final Set<String> TYPES = Set.of(
            "image/png",
            "image/apng",
            "image/jpeg",
            "image/jpg",
            "image/gif",
            "image/webp",
            "image/avif",
            "image/bmp",
            "image/svg+xml",
            "image/x-icon");

    /** Null if it names none. */
    static @Nullable ImageSource of(Element image) {
        Element parent = image.parentElement();
        Element source = parent != null && parent.is("picture") ? parent.firstElementChild() : null;
        for (; source != null && source != image; source = source.nextElementSibling()) {
            ImageSource offered = source.is("source") && suits(source) ? best(candidates(source)) : null;
            if (offered != null) {
                return offered;
            }
        }
        List<ImageSource> candidates = candidates(image);
        String src = image.attribute("src");
        boolean byWidth = DESCRIPTOR
                .matcher(image.attribute("srcset", ""))
                .results()
                .anyMatch(found -> found.group(2).equals("w"));
        if (src != null && (candidates.isEmpty() || !(byWidth || src.isEmpty()))) {
            candidates.add(new ImageSource(src, 1));
        }
        return best(candidates);
    }

    private static boolean suits(Element source) {
        String type = source.attribute("type", "");
        return (type.isBlank() || MimeType.matches(type, parsed -> TYPES.contains(parsed.essence())))
                && MediaQuery.in(source.scope()).matches(source.attribute("media", ""));
    }

    /** The coarsest that is sharp enough, or else the sharpest. */
    private static @Nullable ImageSource best(List<ImageSource> candidates) {
        Comparator<ImageSource> byDensity = Comparator.comparingDouble(ImageSource::density);
        return candidates.stream()
                .filter(candidate -> candidate.density >= 1)
                .min(byDensity)
                .or(() -> candidates.stream().max(byDensity))
                .orElse(null);
    }

    private static List<ImageSource> candidates(Element element) {
        List<ImageSource> candidates = new ArrayList<>(1);
        for (Matcher next = CANDIDATE.matcher(element.attribute("srcset", "")); next.find(); ) {
            String written = Objects.requireNonNullElse(next.group(2), "").strip();
            Matcher descriptor = DESCRIPTOR.matcher(written.isEmpty() ? "1x" : written);
            if (descriptor.matches()) {
                double number = Double.parseDouble(descriptor.group(1));
                candidates.add(new ImageSource(
                        next.group(1), descriptor.group(2).equals("x") ? number : number / slotWidth(element)));
            }
        }
        return candidates;
    }

    private static double slotWidth(Element element) {
        for (String entry : CssText.split(element.attribute("sizes", ""), ",")) {
            Matcher size = SIZE.matcher(entry.strip());
            double width = size.matches() && MediaQuery.in(element.scope()).matches(size.group(1))
                    ? Lengths.pixels(size.group(2), Double.NaN, 16)
                    : 0;
            if (width > 0) {
                return width;
            }
        }
        return element.scope().context().viewport().width();
    }
}
