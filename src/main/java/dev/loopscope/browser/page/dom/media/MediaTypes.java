package dev.loopscope.browser.page.dom.media;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.web.text.MimeType;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The containers and codecs that Chromium plays. */
final class MediaTypes {
    private static final Set<String> OF_ONE_CODEC =
            Set.copyOf(Names.words("audio/mpeg audio/mp3 audio/x-mp3 audio/aac audio/flac"));
    private static final Set<String> CONTAINERS = Set.copyOf(Names.words(
            "video/mp4 audio/mp4 audio/x-m4a video/x-m4v video/webm audio/webm video/ogg audio/ogg application/ogg audio/wav"
                    + " audio/x-wav application/vnd.apple.mpegurl application/x-mpegurl"));
    private static final Pattern CODEC =
            Pattern.compile("(avc[13]|mp4a|vp09|av01)\\..+|vp[89](\\.0)?|vorbis|opus|flac|mp3|1");

    private MediaTypes() {}

    /** As {@code canPlayType} answers: "probably", "maybe" or "". */
    static String support(String text) {
        MimeType type = MimeType.parse(text);
        if (type == null || !(OF_ONE_CODEC.contains(type.essence()) || CONTAINERS.contains(type.essence()))) {
            return "";
        }
        List<String> codecs =
                Names.words(type.parameters().getOrDefault("codecs", "").replace(',', ' '));
        if (codecs.isEmpty()) {
            return OF_ONE_CODEC.contains(type.essence()) ? "probably" : "maybe";
        }
        return codecs.stream().allMatch(CODEC.asMatchPredicate()) ? "probably" : "";
    }
}
