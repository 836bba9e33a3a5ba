// A stand-in for a sound card, as an ALSA plugin. It takes stereo floats at the pace of a real
// card, and appends them to the file that $SOUND_CARD names. Removing that file unplugs it.
//
//     cc -shared -fPIC -DPIC sound_card.c -o card.so -lasound
//     pcm_type.card.lib "/path/to/card.so"  pcm.default.type card    (in $ALSA_CONFIG_PATH)

#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <sys/stat.h>
#include <sys/timerfd.h>

enum { RATE = 48000, CHANNELS = 2, FRAME_BYTES = CHANNELS * sizeof(float), SECOND = 1000000000 };

struct card {
    snd_pcm_ioplug_t io;
    int file;
    // When the frames so far will have been played.
    struct itimerspec due;
};

static int nothing_to_do(snd_pcm_ioplug_t *io) { return 0; }

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) { return io->appl_ptr; }

static int prepare(snd_pcm_ioplug_t *io) {
    struct card *card = io->private_data;
    clock_gettime(CLOCK_MONOTONIC, &card->due.it_value);
    return timerfd_settime(io->poll_fd, TFD_TIMER_ABSTIME, &card->due, NULL);
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    struct card *card = io->private_data;
    struct stat file;
    if (fstat(card->file, &file) < 0 || file.st_nlink == 0 ||
        write(card->file, (char *)areas->addr + offset * FRAME_BYTES, frames * FRAME_BYTES) < 0) {
        SNDERR("the card was unplugged");
        return -ENODEV;
    }
    struct timespec *due = &card->due.it_value;
    const long nanoseconds = due->tv_nsec + frames * SECOND / RATE;
    *due = (struct timespec){due->tv_sec + nanoseconds / SECOND, nanoseconds % SECOND};
    timerfd_settime(io->poll_fd, TFD_TIMER_ABSTIME, &card->due, NULL);
    return frames;
}

static int poll_revents(snd_pcm_ioplug_t *io, struct pollfd *timer, unsigned count,
                        unsigned short *events) {
    *events = timer->revents & POLLIN ? POLLOUT : 0;
    return 0;
}

static int close_card(snd_pcm_ioplug_t *io) {
    struct card *card = io->private_data;
    close(card->file);
    close(io->poll_fd);
    free(card);
    return 0;
}

static const snd_pcm_ioplug_callback_t CALLBACKS = {
    .start = nothing_to_do, .stop = nothing_to_do, .pointer = pointer, .prepare = prepare,
    .transfer = transfer, .poll_revents = poll_revents, .close = close_card,
};

SND_PCM_PLUGIN_DEFINE_FUNC(card) {
    const int file = open(getenv("SOUND_CARD"), O_WRONLY | O_APPEND);
    if (file < 0) {
        SNDERR("no card is plugged in");
        return -ENODEV;
    }
    struct card *card = calloc(1, sizeof *card);
    card->file = file;
    card->io = (snd_pcm_ioplug_t){
        .version = SND_PCM_IOPLUG_VERSION, .name = "Stand-in", .callback = &CALLBACKS,
        .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA, .private_data = card,
        .poll_fd = timerfd_create(CLOCK_MONOTONIC, 0), .poll_events = POLLIN,
    };
    const int error = snd_pcm_ioplug_create(&card->io, name, stream, mode);
    if (error < 0) {
        return error;
    }
    snd_pcm_ioplug_t *io = &card->io;
    const unsigned access = SND_PCM_ACCESS_RW_INTERLEAVED, format = SND_PCM_FORMAT_FLOAT_LE;
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_ACCESS, 1, &access);
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_FORMAT, 1, &format);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_CHANNELS, CHANNELS, CHANNELS);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_RATE, RATE, RATE);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, 1 << 10, 1 << 16);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIODS, 2, 4);
    *pcmp = io->pcm;
    return 0;
}

SND_PCM_PLUGIN_SYMBOL(card);
