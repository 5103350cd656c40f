#include <microhttpd.h>

// Swift cannot call the variadic MHD_start_daemon. A thread for each connection lets a handler wait for the disk.
// Without a key the options end before those of TLS.
static inline struct MHD_Daemon *keepsake_start_daemon(
    int listening_socket, unsigned connection_limit, unsigned idle_seconds, size_t header_bytes, const char *key,
    const char *certificate, MHD_AccessHandlerCallback handle, MHD_RequestCompletedCallback complete, void *context) {
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_POLL | MHD_USE_ITC |
            (key ? MHD_USE_TLS : 0),
        0, NULL, NULL, handle, context,
        MHD_OPTION_LISTEN_SOCKET, listening_socket,
        MHD_OPTION_CONNECTION_LIMIT, connection_limit,
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, header_bytes,
        MHD_OPTION_NOTIFY_COMPLETED, complete, context,
        key ? MHD_OPTION_HTTPS_MEM_KEY : MHD_OPTION_END, key,
        MHD_OPTION_HTTPS_MEM_CERT, certificate,
        MHD_OPTION_END);
}
