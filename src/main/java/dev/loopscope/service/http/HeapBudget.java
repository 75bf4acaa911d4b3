package dev.loopscope.service.http;

import dev.loopscope.sandbox.SandboxSettings;
import jakarta.servlet.ServletRequest;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/**
 * Keeps many large requests at once from filling the service's heap. Uploads, bodies and conversions wait their turn. An answer
 * is in the heap already, where waiting would keep it, so one that does not fit is dropped.
 */
@Component
public class HeapBudget {
    /** Parsed JSON can take about this many times the room of its text. */
    static final int GROWTH = 32;

    private static final int ANSWERS_IN_HEAP = 8;

    private static final int UPLOADS_IN_HEAP = 8;

    final UploadRoom uploads;
    final HeapAllowance bodies;
    final HeapAllowance conversions;

    /** How often each answer is held. Equal requests share one array, which counts once. */
    private final IdentityHashMap<byte[], Integer> holders = new IdentityHashMap<>();

    private final long maxAnswerBytes;
    private long answerBytes;

    HeapBudget(
            @Value("${loopscope.max-uploads-size:#{null}}") @Nullable DataSize maxUploads,
            @Value("${loopscope.max-bodies-size:#{null}}") @Nullable DataSize maxBodies,
            @Value("${loopscope.max-answers-size:#{null}}") @Nullable DataSize maxAnswers,
            SandboxSettings settings) {
        long heap = Runtime.getRuntime().maxMemory();
        uploads = new UploadRoom(
                maxUploads == null ? heap / UPLOADS_IN_HEAP : maxUploads.toBytes(), settings.queueTimeout());
        bodies = new HeapAllowance(
                maxBodies == null ? heap / GROWTH : maxBodies.toBytes(),
                settings.queueTimeout(),
                "Too many large requests are under way (loopscope.max-bodies-size).");
        conversions = new HeapAllowance(
                heap / GROWTH, settings.queueTimeout(), "Too many large results wait to be put into another form.");
        maxAnswerBytes = maxAnswers == null ? heap / ANSWERS_IN_HEAP : maxAnswers.toBytes();
    }

    /** Gives a request its share, to be closed when the request ends. */
    public HeapShare open(ServletRequest request) {
        HeapShare share = new HeapShare(this);
        request.setAttribute(HeapShare.ATTRIBUTE, share);
        return share;
    }

    /**
     * The first answer always fits, so that no limit here is lower than the one on a single result.
     *
     * @param asideBytes how much of what is held not to count against this answer
     */
    synchronized boolean tryHold(byte[] answer, long asideBytes) {
        if (!holders.containsKey(answer)) {
            if (!fits(answer, answerBytes - asideBytes)) {
                return false;
            }
            answerBytes += answer.length;
        }
        holders.merge(answer, 1, Integer::sum);
        return true;
    }

    boolean fits(byte[] answer, long besideBytes) {
        return besideBytes == 0 || besideBytes + answer.length <= maxAnswerBytes;
    }

    synchronized void release(byte[] answer) {
        if (holders.computeIfPresent(answer, (held, count) -> count == 1 ? null : count - 1) == null) {
            answerBytes -= answer.length;
        }
    }
}
