#include "../../../"
