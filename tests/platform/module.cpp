#include <QtCore/qcompilerdetection.h>

extern "C" Q_DECL_EXPORT int twice(int number)
{
    return 2 * number;
}
