#include "run/resources.h"

Resources resources_most(Resources a, Resources b) {
    return (Resources){a.seconds > b.seconds ? a.seconds : b.seconds,
                       a.megabytes > b.megabytes ? a.megabytes : b.megabytes};
}
